export { readPublished } from '@/content/reader'
