import type { Destination, Photo, TourOverview } from '@porchlight/shared/contract';
import { api, send, sendOnce, write } from '../../lib/api.ts';

export const {
  useTourOverviewQuery,
  useDestinationsQuery,
  useAddTourMutation,
  useEditTourMutation,
  useDeleteTourMutation,
  useChooseDestinationMutation,
  useUploadPhotoMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    tourOverview: build.query<TourOverview, string>({
      queryFn: (propertyId) =>
        send('GET /api/tours/overview/:propertyId', { params: { propertyId } }),
      providesTags: ['Tours'],
    }),
    destinations: build.query<Destination[], string>({
      queryFn: (term) => send('GET /api/tours/viator/destinations', { query: { term } }),
    }),
    addTour: write(build, 'POST /api/tours/services', ['Tours']),
    editTour: write(build, 'PUT /api/tours/services/:id', ['Tours']),
    deleteTour: write(build, 'DELETE /api/tours/services/:id', ['Tours']),
    chooseDestination: write(build, 'PUT /api/tours/viator/destination', ['Tours']),
    uploadPhoto: build.mutation<Photo, File>({
      queryFn: (file) => sendOnce('POST /api/tours/photos', { file }),
    }),
  }),
});
