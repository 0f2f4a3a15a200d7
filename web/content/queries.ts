/** After changing a query or a schema, run `npm run typegen`. */
import { defineQuery } from 'groq'

export const settingsQuery = defineQuery(`*[_type == "settings" && _id == "settings"][0]`)

export const homeQuery = defineQuery(`{
  "page": *[_type == "home" && _id == "home"][0],
  "services": *[_type == "service"] | order(orderRank),
  "categories": *[_type == "useCaseCategory"] | order(orderRank) {
    _id, _type, title, description, slug, parent
  },
  "useCases": *[_type == "useCase"] | order(orderRank) {_id, _type, title, description, category},
  "solutions": *[_type == "solution"] | order(orderRank) {
    _id, _type, title, description, deliverables
  },
  "reasons": *[_type == "reason"] | order(orderRank) {_id, _type, title, description}
}`)

export const bookingQuery = defineQuery(`*[_type == "booking" && _id == "booking"][0]`)

export const legalQuery = defineQuery(`*[_type == "legal" && _id == $id][0]`)

export const matiQuery = defineQuery(`{
  "mati": *[_type == "mati" && _id == "mati"][0],
  "scenarios": *[_type == "scenario"] | order(title)
}`)
