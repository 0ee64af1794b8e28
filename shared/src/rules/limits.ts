/** Sizes that the server enforces and the forms announce. Lengths count UTF-16 code units. */
export const LIMITS = {
  usernameMin: 3,
  usernameMax: 40,
  passwordMin: 8,
  passwordMax: 256,
  email: 254,
  name: 120,
  location: 300,
  phone: 40,
  bio: 1000,
  question: 500,
  answer: 5000,
  faqsPerProperty: 2000,
  message: 2000,
  origins: 20,
  linkDefaultDays: 7,
  linkMaxDays: 30,
} as const;
