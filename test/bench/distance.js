import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Agent, request as forward } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../../dist/src/practice/loopback/http.js';
import { scratchFile } from './harness.js';

// Puts the loopback Discord behind TLS and a delay. All of it is on 127.0.0.1.

export const ROUND_TRIP = 40;

export function makeCertificate() {
  const [key, cert] = ['key.pem', 'cert.pem'].map(scratchFile);
  const options = `req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', [...options.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { key: readFileSync(key), cert: readFileSync(cert), file: cert };
}

/** Passes everything on in order, half a round trip after it came or after `opensAt`. */
function delay(from, to, opensAt = 0) {
  let latest = Promise.resolve();
  function later(act) {
    const arrival = sleep(Math.max(0, opensAt - performance.now()) + ROUND_TRIP / 2);
    latest = latest.then(() => arrival).then(act);
  }
  from.on('data', (bytes) => later(() => to.write(bytes)));
  from.on('close', () => later(() => to.destroy())).on('error', () => {});
}

/** Gives the settings with which a bot reaches `discord` from afar, for its requests and its gateway alike. */
export async function atADistance(discord, { key, cert, file }) {
  const { port, host } = new URL(discord.apiUrl);
  const loopback = { host: '127.0.0.1', port };
  const agent = new Agent({ keepAlive: true });

  // With no timeout, Node sends no hint of how long it keeps a connection.
  const front = createHttpsServer({ key, cert, keepAliveTimeout: 0 }, (request, response) => {
    const { method, url: path, headers } = request;
    const onward = forward({ ...loopback, agent, method, path, headers }, async (answer) => {
      const { 'keep-alive': _, 'content-length': __, ...kept } = answer.headers;
      const body = String(await buffer(answer)).replace(`ws://${host}`, `wss://127.0.0.1:${farPort}`);
      response.writeHead(answer.statusCode, kept).end(body);
    });
    pipeline(request, onward, () => {});
  });
  front.on('upgrade', ({ url, headers }, socket) => {
    const gateway = connect({ ...loopback, noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    gateway.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, gateway, socket, () => {});
  });
  const frontPort = await listen(front, 0);

  const wire = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: frontPort, noDelay: true });
    // TCP's own handshake takes a round trip.
    delay(near, far, performance.now() + ROUND_TRIP);
    delay(far, near);
  });
  const farPort = await listen(wire, 0);

  return {
    env: { DISCORD_API_URL: `https://127.0.0.1:${farPort}/api`, NODE_EXTRA_CA_CERTS: file },
    close() {
      for (const server of [wire, front]) server.close();
      agent.destroy();
    },
  };
}
