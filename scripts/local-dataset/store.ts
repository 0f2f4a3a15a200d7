import { ApiError, messageOf } from './api-error'
import { DocumentIndex } from './document-index'
import type { StoredDocument } from './documents'
import { inDataFolder } from './storage/data-folder-error'
import type { DocumentLog } from './storage/document-log'
import { type Commit, Transaction } from './write/transaction'

interface WriteOptions {
  transactionId?: string
  dryRun?: boolean
}

/** The dataset. A write reaches the disk first, then readers, then listeners. */
export class Store {
  readonly index: DocumentIndex
  private readonly listeners = new Set<(commit: Commit) => void>()
  private queue: Promise<unknown> = Promise.resolve()
  private closed = false

  constructor(
    private readonly folder: string,
    private readonly log: DocumentLog,
    documents: StoredDocument[],
  ) {
    this.index = new DocumentIndex(documents)
  }

  /** Listeners hear commits in order. Returns the function that stops listening. */
  subscribe(listener: (commit: Commit) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Runs `work` with no other write under way, and saves all of its changes or none. */
  write<T>(work: (transaction: Transaction) => Promise<T>, options: WriteOptions = {}): Promise<T> {
    if (this.closed) return Promise.reject(new ApiError(503, 'closing', 'The dataset is closing'))
    const result = this.queue.then(() =>
      inDataFolder(this.folder, async () => {
        const transaction = new Transaction(this.index, options.transactionId)
        const value = await work(transaction)
        const commit = transaction.finish()
        if (commit.changes.length > 0 && !options.dryRun) await this.save(commit)
        return value
      }),
    )
    this.queue = result.then(
      () => this.compact(),
      () => undefined,
    )
    return result
  }

  /** Finishes the writes under way, and refuses any more. */
  async close(): Promise<void> {
    this.closed = true
    await this.queue
  }

  private async save(commit: Commit): Promise<void> {
    const put = commit.changes.flatMap(({ after }) => after ?? [])
    const remove = commit.changes.filter(({ after }) => !after).map(({ id }) => id)
    await this.log.append({ put, remove })

    for (const document of put) this.index.put(document)
    for (const id of remove) this.index.remove(id)
    for (const listener of this.listeners) listener(commit)
  }

  private async compact(): Promise<void> {
    if (!this.log.wantsCompacting) return
    await inDataFolder(this.folder, () => this.log.rewrite(this.index.all())).catch(
      (error: unknown) => console.warn(`Compacting was put off. ${messageOf(error)}`),
    )
  }
}
