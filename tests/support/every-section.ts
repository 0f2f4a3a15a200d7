import type { SanityClient } from '@sanity/client'
import { paragraph, reference } from './least-content'

const list = (count: number, item: (number: number) => object) =>
  Array.from({ length: count }, (_, index) => ({ _key: `item${index}`, ...item(index + 1) }))

/** One filled section of each type, with `count` items in each list. */
export async function everySection(editor: SanityClient, count = 2) {
  const asset = reference(await editor.fetch('*[_type == "sanity.imageAsset"][0]._id'))
  const picture = { _type: 'picture', asset, alt: 'A sample' }
  const body = [
    { ...paragraph('A subheading'), _key: 'heading', style: 'h3' },
    paragraph('Words that explain it.'),
  ]
  const action = { label: 'See prices', href: '/pricing' }
  const title = 'A heading of a usual length'
  return [
    { _type: 'heroSection', title, lead: 'One line about the offer.' },
    { _type: 'textSection', body, action },
    { _type: 'mediaSection', title, picture, body, action, caption: 'A caption.' },
    {
      _type: 'stepsSection',
      title,
      items: list(count, (n) => ({
        title: `Step ${n}`,
        description: 'What happens in this step.',
      })),
    },
    {
      _type: 'faqSection',
      items: list(count, (n) => ({ question: `Question ${n}?`, answer: 'An answer.' })),
    },
    { _type: 'pricingSection', service: 'voice' },
    { _type: 'calculatorSection', defaults: { serviceType: 'voice', volumePerMonth: 200 } },
    { _type: 'leadFormSection' },
    {
      _type: 'proofSection',
      items: list(count, (n) => ({
        quote: 'The words of a quote go here.',
        name: `Name ${n}`,
        role: 'Role',
        picture,
      })),
    },
    ...['services', 'useCases', 'solutions', 'reasons', 'articles', 'contact'].map((name) => ({
      _type: `${name}Section`,
    })),
  ]
}
