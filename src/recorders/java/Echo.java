package fillscope;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Copies what the program prints into the log, on its way to where it would have gone. */
final class Echo extends OutputStream {
    private static final int MOST_CHARACTERS = 1 << 20;

    private final PrintStream target;
    private final CharsetDecoder decoder;
    /** The start of a character whose end has not been written yet. */
    private ByteBuffer unfinished = ByteBuffer.allocate(0);
    private int room = MOST_CHARACTERS;

    private Echo(PrintStream target, Charset charset) {
        this.target = target;
        decoder = (charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset).newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE).onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    static void install() {
        Streams.install(echoing(System.out, "stdout"), echoing(System.err, "stderr"));
    }

    private static PrintStream echoing(PrintStream target, String name) {
        String encoding = System.getProperty(name + ".encoding", System.getProperty("sun." + name + ".encoding"));
        Charset charset = encoding != null && Charset.isSupported(encoding) ? Charset.forName(encoding)
                : Charset.defaultCharset();
        return new PrintStream(new Echo(target, charset), true, charset);
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (room > 0) copy(bytes, offset, length);
        target.write(bytes, offset, length);
    }

    @Override
    public void flush() {
        target.flush();
    }

    private void copy(byte[] bytes, int offset, int length) {
        synchronized (Log.LOCK) {
            unfinished = ByteBuffer.allocate(unfinished.remaining() + length).put(unfinished).put(bytes, offset, length)
                    .flip();
            CharBuffer text = CharBuffer.allocate(Math.min(unfinished.remaining(), Math.max(room, 0)));
            decoder.decode(unfinished, text, false);
            room -= text.position() + 1;
            if (text.position() > 0) Log.writeText(Op.OUTPUT, 0, 0, text.flip().toString());
        }
    }
}
