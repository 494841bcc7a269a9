// needs: node 22
// Types are stripped, and leave every line where it is.
interface Cell { r: number; c: number }
type Board = string[][];

function paint<T extends Cell>(board: Board, { r, c }: T, ink: string = "~", ...rest: number[]): number {
  if (board[r]?.[c] !== ".") return 0;
  (board[r] as string[])[c]! = ink;
  return 1 + paint<Cell>(board, { r, c: c + 1 });
}
const twice = (n?: number): number => n! * 2;
console.log(twice(paint([[".", ".", "#"]], { r: 0, c: 0 })), new Error("here").stack!.split("\n")[1].split(":").slice(-2));
