import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

/** An SMTP server without TLS, for the refusals that Mailpit never gives. */
export class MailServer {
  /** Every command that it was sent. */
  readonly commands: string[] = [];
  /** The text of each mail that it took, oldest first. */
  readonly accepted: string[] = [];
  /** May refuse a command, or a whole mail, which comes as `DATA` followed by its text. */
  refusalOf: (said: string) => string | undefined | Promise<string | undefined> = () => undefined;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => {
    this.sockets.add(socket);
    this.talk(socket).catch(() => socket.destroy());
  });

  /** Returns its host and port. */
  async listen(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async talk(socket: Socket): Promise<void> {
    let mail: string | undefined;
    socket.write('220 ready\r\n');
    for await (const line of createInterface({ input: socket, crlfDelay: Infinity })) {
      if (mail === undefined) {
        if (line === 'DATA') mail = '';
        socket.write(`${await this.answer(line)}\r\n`);
      } else if (line === '.') {
        const refusal = await this.refusalOf(`DATA\n${mail}`);
        if (!refusal) this.accepted.push(mail);
        socket.write(`${refusal ?? '250 Queued'}\r\n`);
        mail = undefined;
      } else mail += `${line}\n`;
    }
  }

  private async answer(command: string): Promise<string> {
    this.commands.push(command);
    if (command === 'DATA') return '354 Go on';
    if (command === 'STARTTLS') return '502 5.5.1 Not offered';
    if (command.startsWith('EHLO')) return '250-Hello\r\n250 AUTH PLAIN';
    if (command.startsWith('AUTH')) return '235 Welcome';
    return (await this.refusalOf(command)) ?? '250 OK';
  }
}
