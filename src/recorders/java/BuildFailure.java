package fillscope;

import java.nio.file.Path;

/** The first error that javac found. */
final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    final transient Path file;
    final int line;

    BuildFailure(String message, Path file, int line) {
        super(message);
        this.file = file;
        this.line = line;
    }
}
