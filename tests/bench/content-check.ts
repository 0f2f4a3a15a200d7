import { NO_SETTINGS } from '../support/builds'
import { runCommand } from '../support/command'
import { SEED_FOLDER, startDataset } from '../support/dataset'
import { CommandError } from '../../scripts/lib/command-error'
import { multiplyContent } from './grow-dataset'
import { compared, duration, type Row } from './report'
import { median, milliseconds, repeat } from './timing'

/** The whole of `npm run content -- check`, from a cold process to its exit. */
async function timeCheck(timesTheSample: number): Promise<number> {
  const dataset = await startDataset({ seed: SEED_FOLDER })
  const check = async () => {
    const settings = { ...NO_SETTINGS, DATA_DIR: dataset.folder }
    const { code, output } = await runCommand(['content', 'check'], settings)
    if (code !== 0) throw new CommandError(`${output}\nThe check failed.`)
  }
  try {
    if (timesTheSample > 1) await multiplyContent(dataset.editor, timesTheSample)
    return median(await repeat(3, () => milliseconds(check)))
  } finally {
    await dataset.close()
  }
}

export async function measureContentCheck(): Promise<Row[]> {
  const [sample, tenfold, thirtyfold] = [
    await timeCheck(1),
    await timeCheck(10),
    await timeCheck(30),
  ]
  return [
    compared('Checking content, 10× against the sample', [tenfold, sample], duration, 3),
    compared('Checking content, 30× against 10×', [thirtyfold, tenfold], duration, 3),
  ]
}
