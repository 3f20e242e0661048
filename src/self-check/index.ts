export function selfCheck(): void {}
