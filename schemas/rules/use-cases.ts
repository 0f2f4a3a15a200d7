import { getPublishedId } from '@sanity/client/csm'
import { type CustomValidator, type Reference, type ValidationContext } from 'sanity'
import { API_VERSION } from '@/domain/model'

type ReferenceValidator = CustomValidator<Reference | undefined>

interface Category {
  isSubTab: boolean
  subTabs: number
}

function describeCategory(id: string, { getClient }: ValidationContext): Promise<Category> {
  return getClient({ apiVersion: API_VERSION }).fetch<Category>(
    `{
      "isSubTab": defined(*[_id == $id][0].parent),
      "subTabs": count(*[_type == "useCaseCategory" && parent._ref == $id])
    }`,
    { id },
    { perspective: 'published' },
  )
}

export const checkCardPlace: ReferenceValidator = async (category, context) => {
  if (!category?._ref) return true
  const { subTabs } = await describeCategory(category._ref, context)
  return (
    subTabs === 0 || 'This tab has sub-tabs. Choose one, or the card gets a sub-tab of its own.'
  )
}

export const checkParentTab: ReferenceValidator = async (parent, context) => {
  if (!parent?._ref || !context.document) return true
  const id = getPublishedId(context.document._id)
  if (parent._ref === id) return 'A tab cannot sit inside itself. Choose another, or clear this.'

  const [own, chosen] = await Promise.all([
    describeCategory(id, context),
    describeCategory(parent._ref, context),
  ])
  if (chosen.isSubTab) return 'That is a sub-tab. Choose one of the main tabs.'
  if (own.subTabs > 0) return 'This tab has sub-tabs of its own. Move them out first.'
  return true
}
