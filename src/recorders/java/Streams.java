package fillscope;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a program gets when it opens a standard descriptor for itself. */
public final class Streams {
    /** In the scratch folder where a runner works. */
    private static final Path INPUT_PATH = Path.of(".stdin");

    private static volatile PrintStream output = System.out;
    private static volatile PrintStream errors = System.err;
    /** A judged program's input, which is put in a file only if it asks for one. Null if it has the real input. */
    private static byte[] input;
    private static FileInputStream inputFile;

    private Streams() { }

    static void install(PrintStream out, PrintStream err) {
        output = out;
        errors = err;
        System.setOut(out);
        System.setErr(err);
    }

    static synchronized void feed(byte[] bytes) {
        try {
            if (inputFile != null) inputFile.close();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        inputFile = null;
        input = bytes;
        System.setIn(new ByteArrayInputStream(bytes));
    }

    public static synchronized FileInputStream in() {
        if (input == null) return new FileInputStream(FileDescriptor.in);
        try {
            if (inputFile == null) {
                INPUT_PATH.toFile().delete(); // Windows refuses while a reader has it open, but lets it be written.
                inputFile = new FileInputStream(Files.write(INPUT_PATH, input).toFile());
            }
            return inputFile;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Takes the place of "/dev/stdin". */
    public static String inPath() {
        in();
        return INPUT_PATH.toString();
    }

    public static FileOutputStream out() {
        return into(output, FileDescriptor.out);
    }

    public static FileOutputStream err() {
        return into(errors, FileDescriptor.err);
    }

    private static FileOutputStream into(PrintStream target, FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte});
            }

            @Override
            public void write(byte[] bytes) {
                write(bytes, 0, bytes.length);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                target.write(bytes, offset, length);
            }

            @Override
            public void close() { }
        };
    }
}
