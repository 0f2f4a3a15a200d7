export { content, published } from '@/content'
