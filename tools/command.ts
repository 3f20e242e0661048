export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a command-line tool, and reports a failure as its message rather than as a stack trace. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(process.env.DEBUG ? error : `\n${messageOf(error)}`);
    process.exitCode = 1;
  }
}
