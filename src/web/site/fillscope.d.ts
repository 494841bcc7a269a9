// What Emscripten writes beside the program.
export default function makeRuntime(options: object): Promise<any>;
