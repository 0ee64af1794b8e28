import type { Person, Shift, Team } from '@porchlight/shared/contract';
import { Clock, Pencil, Plus, Trash2, UserMinus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink, IconButton } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Panel } from '../../components/panel.tsx';
import { joined, Row, Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { useGroups } from '../../lib/groups.ts';
import { isSameValue } from '../../lib/merge-fields.ts';
import { paths } from '../../lib/paths.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useRemoveFromTeamMutation, useTeamQuery } from './api.ts';
import { NightPanel } from './night-panel.tsx';
import { ShiftDialog } from './shift-dialog.tsx';
import { rotaIn, useChangeRota, useShiftHours } from './use-rota.ts';
import { WeekChart } from './week-chart.tsx';

/** A shift gives no access, so it covers only the homes that its person manages. */
function Shortfall({ homes, managed }: { homes: string[]; managed: string[] }) {
  const { t } = useTranslation();
  const number = homes.filter((id) => !managed.includes(id)).length;
  return (
    number > 0 && (
      <p className="text-sm text-bad">{t('duty.unmanaged', { number, total: homes.length })}</p>
    )
  );
}

function Shifts({ team }: { team: Team }) {
  const { t } = useTranslation();
  const groups = useGroups();
  const change = useChangeRota();
  const hoursOf = useShiftHours();
  const [editing, setEditing] = useState<{ shift?: Shift }>();
  const rota = rotaIn(team);
  const { people } = team;
  const homesOf = ({ groupIds }: Shift) =>
    groupIds.length > 0
      ? [
          ...new Set(
            groups.flatMap(({ _id, propertyIds }) => (groupIds.includes(_id) ? propertyIds : [])),
          ),
        ]
      : (people[0]?.propertyIds ?? []);
  const remove = (shift: Shift) =>
    report(
      change(({ shifts }) => ({ shifts: shifts.filter((it) => !isSameValue(it, shift)) })),
      'common.deleted',
      'errors.SERVER_ERROR',
      () =>
        report(
          change(({ shifts }) => ({ shifts: [...shifts, shift] })),
          'history.restored',
          'errors.SERVER_ERROR',
        ),
    );

  return (
    <Panel
      title={t('duty.shifts')}
      action={
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t('duty.addShift')}
        </Button>
      }
    >
      <p className="text-sm text-soft">
        {t(rota.shifts.length > 0 ? 'duty.rules' : 'duty.noShifts')}
      </p>
      {rota.shifts.length > 0 && (
        <>
          <WeekChart rota={rota} people={people} />
          <Rows>
            {people.flatMap(({ _id, name, propertyIds }) =>
              rota.shifts
                .filter(({ userId }) => userId === _id)
                .map((shift) => (
                  <Row
                    key={JSON.stringify(shift)}
                    title={name}
                    detail={joined(
                      hoursOf(shift),
                      ...groups
                        .filter((group) => shift.groupIds.includes(group._id))
                        .map((group) => group.name),
                    )}
                    actions={
                      <>
                        <IconButton
                          icon={Pencil}
                          label={t('common.edit')}
                          onClick={() => setEditing({ shift })}
                        />
                        <IconButton
                          icon={Trash2}
                          label={t('common.delete')}
                          onClick={() => remove(shift)}
                        />
                      </>
                    }
                  >
                    <Shortfall homes={homesOf(shift)} managed={propertyIds} />
                  </Row>
                )),
            )}
          </Rows>
        </>
      )}
      {editing && (
        <ShiftDialog {...editing} people={people} onClose={() => setEditing(undefined)} />
      )}
    </Panel>
  );
}

/** The first of them is the owner. */
function People({ people }: Pick<Team, 'people'>) {
  const { t } = useTranslation();
  const groups = useGroups();
  const [remove] = useRemoveFromTeamMutation();
  const askToRemove = ({ _id: userId, name }: Person) =>
    confirmInToast(t('duty.removeQuestion', { name }), t('common.remove'), () =>
      report(remove({ params: { userId } }), 'managers.removed', 'managers.removeFailed'),
    );

  return (
    <Panel
      title={t('nav.group.team')}
      action={
        <ButtonLink to={paths.invitations} icon={UserPlus}>
          {t('invite.title')}
        </ButtonLink>
      }
    >
      <Rows>
        {people.map((person, at) => (
          <Row
            key={person._id}
            title={person.name}
            detail={joined(
              at === 0 && t('home.owner'),
              t('common.propertyCount', { count: person.propertyIds.length }),
              ...groups.filter(({ _id }) => person.groupIds.includes(_id)).map(({ name }) => name),
            )}
            actions={
              at > 0 && (
                <IconButton
                  icon={UserMinus}
                  label={t('managers.remove', { name: person.name })}
                  onClick={() => askToRemove(person)}
                />
              )
            }
          >
            {!person.isReachable && <p className="text-sm text-bad">{t('duty.unreachable')}</p>}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

export default function DutyPage() {
  const { t } = useTranslation();
  const hoursOf = useShiftHours();
  return (
    <Page title={t('nav.duty')} lead={t('duty.lead')}>
      <Loaded query={useTeamQuery({})} failed="errors.SERVER_ERROR">
        {(team) => (
          <>
            {team.ownShifts.map(({ owner, timeZone, shifts }) => (
              <Panel key={owner} title={t('duty.yours', { name: owner })}>
                {shifts.length === 0 && <p className="text-soft">{t('duty.noneOfYours')}</p>}
                {shifts.map((shift) => (
                  <p key={JSON.stringify(shift)}>{joined(hoursOf(shift), timeZone)}</p>
                ))}
              </Panel>
            ))}
            {team.people[0]?.propertyIds.length ? (
              <>
                <Shifts team={team} />
                <div className="grid items-start gap-6 lg:grid-cols-2">
                  <NightPanel key={JSON.stringify(team.rota?.night)} rota={rotaIn(team)} />
                  <People people={team.people} />
                </div>
              </>
            ) : (
              team.ownShifts.length === 0 && (
                <WithProperties failed="picker.loadFailed">
                  {() => <Empty icon={Clock} text={t('duty.ownersOnly')} />}
                </WithProperties>
              )
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
