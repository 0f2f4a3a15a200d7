/**
 * A Turbopack loader that compiles a Tailwind stylesheet and exports it as a string.
 * @this {{resourcePath: string, addDependency(file: string): void, addContextDependency(folder: string): void}}
 * @param {string} source
 * @returns {Promise<string>}
 */
module.exports = async function cssText(source) {
  const [{ default: postcss }, { default: tailwind }] = await Promise.all([
    import('postcss'),
    import('@tailwindcss/postcss'),
  ])
  const compiler = postcss(tailwind({ optimize: true }))
  const { css, messages } = await compiler.process(source, { from: this.resourcePath })
  for (const { type, file, dir } of messages) {
    if (type === 'dependency') this.addDependency(String(file))
    if (type === 'dir-dependency') this.addContextDependency(String(dir))
  }
  return `export default ${JSON.stringify(css)}`
}
