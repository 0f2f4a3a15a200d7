import { spawn } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import puppeteer from 'puppeteer-core'
import { Builder, Key } from 'selenium-webdriver'
import { findProgram } from '../support/find-browser'
import { freePort, listenOnLoopback } from '../support/loopback'
import type { Driver } from '../support/visitor'

export type Engine = Driver & { close: () => Promise<unknown> }

const START_WITHIN_MS = 20_000

/** A proxy that refuses everything. Each browser is sent to it for all but loopback. */
const startClosedProxy = () => listenOnLoopback((_, response) => void response.writeHead(403).end())

async function firefox(): Promise<Engine> {
  const proxy = await startClosedProxy()
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr') ?? findProgram('firefox'),
    timeout: 120_000,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxy.port,
      'network.proxy.failover_direct': false,
    },
  })
  const page = await browser.newPage()
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    pressAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    key: (name) => page.keyboard.press(name),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close().finally(proxy.close),
  }
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function webKit(): Promise<Engine> {
  const proxy = await startClosedProxy()
  const port = await freePort()
  const server = spawn(
    'xvfb-run',
    [
      '--auto-servernum',
      '--server-args=-screen 0 1600x1100x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    // Its own process group, so that the screen and the browser end with it.
    { detached: true, stdio: 'ignore' },
  )
  const endServer = () => process.kill(-Number(server.pid))
  process.once('exit', endServer)
  const stop = () => {
    process.off('exit', endServer)
    endServer()
    return proxy.close()
  }
  try {
    const url = `http://127.0.0.1:${port}`
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 })
    const { host } = new URL(proxy.url)
    const session = new Builder()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        proxy: {
          proxyType: 'manual',
          httpProxy: host,
          sslProxy: host,
          noProxy: ['localhost', '127.0.0.1'],
        },
      })
      .build()
    const stalled = sleep(START_WITHIN_MS, undefined, { ref: false })
    const driver = await Promise.race([session, stalled])
    if (!driver) throw new Error('WebKit’s driver did not open a window.')
    const type = (text: string) => driver.actions().sendKeys(text).perform()
    return {
      goto: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      evaluate: (script) => driver.executeScript(`return ${script}`),
      pressAt: (x, y) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
      type,
      key: (name) => type(name === 'Enter' ? Key.RETURN : Key.ESCAPE),
      resize: (width, height) => driver.manage().window().setRect({ width, height }),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      close: () => driver.quit().finally(stop),
    }
  } catch (error) {
    await stop()
    throw error
  }
}

export const ENGINES = { WebKit: webKit, Firefox: firefox }
