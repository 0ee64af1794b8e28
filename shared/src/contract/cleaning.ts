import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { done, filledText, groupIds, id, language, propertyName, text, time } from './fields.ts';
import type { Routes } from './route.ts';
import { person } from './team.ts';

const cleanerInput = z.object({
  name: filledText(LIMITS.name),
  propertyIds: z.array(id).max(LIMITS.propertiesAtOnce).default([]).describe('Of one owner'),
  groupIds,
  language: language.nullish().describe("Of their page and calendar. Null for their phone's"),
});
export type CleanerInput = z.infer<typeof cleanerInput>;

const cleaner = z.object({
  _id: z.string(),
  name: z.string(),
  propertyIds: z.array(z.string()),
  groupIds: z.array(z.string()),
  language: language.nullable(),
  url: z.string().nullable().describe('Null unless the caller added them, or owns their homes'),
  calendarUrl: z.string().nullable(),
});
export type Cleaner = z.infer<typeof cleaner>;

const checklist = z
  .array(filledText(LIMITS.name))
  .max(LIMITS.checklistItems, `must have at most ${LIMITS.checklistItems} items`);

const instructions = z.object({
  note: text(LIMITS.fact).describe("The cleaners' way in. They get it as it is written"),
  checklist: checklist.describe('Empty for the ready one'),
});
export type Instructions = z.infer<typeof instructions>;

const moment = z.object({ date: z.string(), time: z.string() });

export const turnover = z.object({
  _id: z.string().describe('Of the stay that it follows'),
  property: propertyName,
  from: moment.describe("The check-out, on the property's clock"),
  deadline: moment.nullable().describe('The next check-in'),
  today: z.string().describe('The date at the property'),
  hasLeft: z.boolean().describe('Check-out has passed, or the guests said that they had left'),
  guestCount: z.number().nullable().describe('Of the next stay'),
  checklist: z.array(
    z.object({
      item: z.string().describe('A ready one begins with `ready.`'),
      isChecked: z.boolean(),
    }),
  ),
  doneAt: time.nullable(),
  doneBy: z.string(),
});
export type Turnover = z.infer<typeof turnover>;

const progress = z.object({
  item: filledText(LIMITS.name)
    .optional()
    .describe('Of the checklist. Without one, the whole turnover'),
  isDone: z.boolean(),
});
export type Progress = z.infer<typeof progress>;

export const task = z.object({
  _id: z.string(),
  property: propertyName,
  text: z.string().describe("Empty once the guest's message that it came from is erased"),
  threadId: z.string().nullable(),
  messageId: z.string().nullable(),
  reportedBy: z.string(),
  hasPhoto: z.boolean(),
  cleaner: person.nullable().describe('The one whose page lists it'),
  createdAt: time,
  doneAt: time.nullable(),
  doneBy: z.string(),
  news: z
    .string()
    .nullable()
    .describe('A message for the guest, while it is done and they have not been told'),
});
export type Task = z.infer<typeof task>;

const cleanerPage = z.object({
  name: z.string(),
  language: language.nullable(),
  calendarUrl: z.string(),
  homes: z.array(propertyName.extend({ address: z.string(), note: z.string() })),
  turnovers: z.array(turnover),
  tasks: z.array(task.pick({ _id: true, property: true, text: true, doneAt: true })),
});
export type CleanerPage = z.infer<typeof cleanerPage>;

const taskText = filledText(LIMITS.message);

export const cleaningRoutes = {
  'GET /api/cleaners': {
    summary: "The cleaners of the caller's properties",
    access: 'user',
    response: z.array(cleaner),
  },
  'POST /api/cleaners': {
    summary: 'Add a cleaner, with a private link and a calendar feed',
    access: 'user',
    body: cleanerInput,
    response: cleaner,
  },
  'PUT /api/cleaners/:id': {
    summary: 'Replace a cleaner. Their links stay',
    access: 'user',
    body: cleanerInput,
    response: cleaner,
  },
  'DELETE /api/cleaners/:id': {
    summary: 'Remove a cleaner. Both links end at once',
    access: 'user',
    response: done,
  },
  'GET /api/cleaning/:propertyId': {
    summary: "What a property's cleaners are told",
    access: 'user',
    response: instructions,
  },
  'POST /api/cleaning': {
    summary:
      'Set what cleaners are told, at one property or many. A field that is left out keeps its value',
    access: 'user',
    body: instructions
      .partial()
      .extend({ propertyIds: z.array(id).min(1).max(LIMITS.propertiesAtOnce) }),
    response: done,
  },
  'GET /api/turnovers': {
    summary: 'The turnovers that are overdue, and those of the next two weeks',
    access: 'user',
    response: z.array(turnover),
  },
  'PUT /api/turnovers/:id': {
    summary: 'Mark a turnover as done, or take that back',
    access: 'user',
    body: progress,
    response: done,
  },
  'GET /api/tasks': {
    summary: 'Up to 200 tasks: the open ones, then the newest',
    access: 'user',
    response: z.array(task),
  },
  'POST /api/tasks': {
    summary: "Add a task, or make one of a guest's message. A message makes only one",
    access: 'user',
    body: z.union([
      z.object({ propertyId: id, text: taskText, cleanerId: id.nullish() }),
      z.object({ messageId: id }),
    ]),
    response: task,
  },
  'PUT /api/tasks/:id': {
    summary: 'Reword a task, give it to a cleaner, or mark it as done',
    access: 'user',
    body: z.object({ text: taskText, cleanerId: id.nullable(), isDone: z.boolean() }).partial(),
    response: task,
  },
  'POST /api/tasks/:id/tell': {
    summary: 'Tell the guest that their task is done. Only the first call does so',
    access: 'user',
    body: z.object({
      message: filledText(LIMITS.answer).nullable().describe('Null tells them nothing'),
    }),
    response: done,
  },
  'DELETE /api/tasks/:id': { summary: 'Delete a task', access: 'user', response: done },
  'GET /api/tasks/:id/photo': { summary: "A task's photo", access: 'user', response: 'image/webp' },
} as const satisfies Routes;

/** The token in the address is all that a cleaner has. */
export const cleanerPageRoutes = {
  'GET /api/clean/:token': {
    summary: "A cleaner's turnovers and tasks",
    access: 'public',
    response: cleanerPage,
  },
  'POST /api/clean/:token/turnover': {
    summary: 'Tick an item of a checklist, or mark the turnover as done',
    access: 'public',
    repeatable: true,
    body: progress.extend({ turnoverId: id }),
    response: done,
  },
  'POST /api/clean/:token/task': {
    summary: 'Mark a task as done, or take that back',
    access: 'public',
    repeatable: true,
    body: z.object({ taskId: id, isDone: z.boolean() }),
    response: done,
  },
  'POST /api/clean/:token/problem': {
    summary: 'Report a problem. It becomes a task, and the team is alerted',
    access: 'public',
    body: z.object({ propertyId: id, text: taskText }),
    response: z.object({ _id: z.string() }),
  },
  'POST /api/clean/:token/photo': {
    summary: 'Add the photo to a problem that this cleaner has reported',
    access: 'public',
    repeatable: true,
    upload: true,
    query: z.object({ taskId: id }),
    response: done,
  },
  'GET /api/cleaner-calendars/:file': {
    summary: "A cleaner's turnovers as an iCal feed",
    access: 'public',
    response: 'text/calendar; charset=utf-8',
  },
} as const satisfies Routes;
