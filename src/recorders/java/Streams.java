package fillscope;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** What a program gets when it opens a standard descriptor for itself. */
public final class Streams {
    private static volatile InputStream input = System.in;
    private static volatile PrintStream output = System.out;
    private static volatile PrintStream errors = System.err;

    private Streams() { }

    static void install(InputStream in, PrintStream out, PrintStream err) {
        input = in;
        output = out;
        errors = err;
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
    }

    public static FileInputStream in() {
        InputStream source = input;
        return new FileInputStream(FileDescriptor.in) {
            @Override
            public int read() throws IOException {
                return source.read();
            }

            @Override
            public int read(byte[] bytes) throws IOException {
                return source.read(bytes);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return source.read(bytes, offset, length);
            }

            @Override
            public byte[] readAllBytes() throws IOException {
                return source.readAllBytes();
            }

            @Override
            public int available() throws IOException {
                return source.available();
            }

            @Override
            public void close() { }
        };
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
