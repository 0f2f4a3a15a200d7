import { definePlugin } from 'sanity'

export const matiPlugin = definePlugin({ name: 'mati' })
