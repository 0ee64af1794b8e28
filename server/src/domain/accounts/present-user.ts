import type { User } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';

export function presentUser(user: Row<'users'>): User {
  return {
    _id: user.id,
    username: user.username,
    role: user.role,
    email: user.email,
    phone: user.phone,
    fullName: user.fullName,
    location: user.location,
    bio: user.bio,
    language: user.language,
    joinDate: user.createdAt,
    lastLogin: user.lastLoginAt,
    lastPasswordChange: user.passwordChangedAt,
    isVerified: user.verifiedAt !== null,
    canCreateProperties: user.canCreateProperties === 1,
  };
}

/** As colleagues know each other. */
export const nameOf = ({
  fullName,
  username,
}: Pick<Row<'users'>, 'fullName' | 'username'>): string => fullName || username;
