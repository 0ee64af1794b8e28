import { api, read, write } from '../../lib/api.ts';

export const {
  useGuestPageQuery,
  useSaveGuestPageMutation,
  useSetPhotoMutation,
  useRemovePhotoMutation,
  useSetLogoMutation,
  useRemoveLogoMutation,
  useSetColorMutation,
  useArrivalLinkQuery,
  useSectionsQuery,
  useMoveFaqMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    guestPage: read(build, 'GET /api/guest-page/:propertyId', ['GuestPage']),
    saveGuestPage: write(build, 'PUT /api/guest-page/:propertyId', ['GuestPage', 'Stays']),
    setPhoto: write(build, 'POST /api/guest-page/:propertyId/photo', ['GuestPage']),
    removePhoto: write(build, 'DELETE /api/guest-page/:propertyId/photo', ['GuestPage']),
    setLogo: write(build, 'POST /api/brand/logo', ['GuestPage']),
    removeLogo: write(build, 'DELETE /api/brand/logo', ['GuestPage']),
    setColor: write(build, 'PUT /api/brand', ['GuestPage']),
    arrivalLink: read(build, 'POST /api/guest-page/:propertyId/arrival-link'),
    sections: read(build, 'GET /api/guest-page/:propertyId/sections', ['GuestPage']),
    moveFaq: write(build, 'PUT /api/guest-page/:propertyId/sections', ['GuestPage']),
  }),
});
