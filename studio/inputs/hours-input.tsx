import { CopyIcon } from '@sanity/icons'
import { Box, Button, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import {
  ObjectInputMembers,
  set,
  type ObjectInputProps,
  type ObjectMember,
  type RenderFieldCallback,
} from 'sanity'
import type { TypedHours } from '@/domain/hours/read-hours'
import { WEEKDAYS } from '@/domain/model'
import { bareField } from './bare-field'
import { HoursPreview } from './hours-preview'

const TUESDAY_TO_FRIDAY = WEEKDAYS.slice(1, 5)

const isWeekday = (member: ObjectMember) =>
  member.kind === 'field' && WEEKDAYS.some((day) => day === member.name)

const dayRow: RenderFieldCallback = (field) => (
  <Flex align="flex-start">
    <Box paddingY={3} style={{ width: '6rem' }}>
      <Text size={1} weight="medium">
        {field.title}
      </Text>
    </Box>
    <Box flex={1}>{bareField(field)}</Box>
  </Flex>
)

/** One row for each day, so that the whole week and its preview fit on one screen. */
export function HoursInput(props: ObjectInputProps): ReactNode {
  const { members, onChange, readOnly, renderDefault } = props
  const hours = props.value as TypedHours | undefined
  const copyMonday = () => onChange(TUESDAY_TO_FRIDAY.map((day) => set(hours?.monday ?? [], [day])))

  return (
    <Stack gap={5}>
      <HoursPreview typed={hours} />
      <Stack gap={2}>
        <ObjectInputMembers {...props} members={members.filter(isWeekday)} renderField={dayRow} />
        <Button
          text="Use Monday’s hours for Tuesday to Friday"
          icon={CopyIcon}
          mode="ghost"
          disabled={readOnly}
          onClick={copyMonday}
        />
      </Stack>
      {renderDefault({ ...props, members: members.filter((member) => !isWeekday(member)) })}
    </Stack>
  )
}
