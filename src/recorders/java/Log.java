package fillscope;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/**
 * Writes the raw log into a mapped file, so that a kill loses nothing. A record's first word is written last, since
 * the log ends at a 0.
 */
final class Log {
    /** Guards the log, and all that the recorder knows of the program's objects. */
    static final Object LOCK = new Object();
    /** In words, as are all sizes of the log. */
    static final int CAPACITY = (int) (Math.min(Request.number("log_limit"), 1 << 30) / Integer.BYTES);

    private static final int LONGEST_MESSAGE = 500;
    private static final int ROOM_FOR_END = 2 * LONGEST_MESSAGE;
    private static final ByteBuffer BYTES = map(Request.text("log"));

    private static int position;
    private static int limit = CAPACITY;

    private Log() { }

    private static ByteBuffer map(String path) {
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            long size = (long) Integer.BYTES * (CAPACITY + ROOM_FOR_END);
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, size).order(ByteOrder.nativeOrder());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static int position() {
        return position;
    }

    private static void reserve(int count) {
        if (position + count <= limit) return;
        String size = CAPACITY < 1 << 18 ? (CAPACITY >> 8) + " KiB" : (CAPACITY >> 18) + " MiB";
        stop("LIMIT", "when its recording reached " + size, 0, 0);
    }

    private static void put(int offset, int word) {
        BYTES.putInt(Integer.BYTES * (position + offset), word);
    }

    private static void finish(Op op, int subject, int count) {
        put(0, op.head(subject));
        position += count;
    }

    static void write(Op op, int subject) {
        reserve(1);
        finish(op, subject, 1);
    }

    static void write(Op op, int subject, int word) {
        reserve(2);
        put(1, word);
        finish(op, subject, 2);
    }

    static void write(Op op, int subject, int box, int key, int value) {
        reserve(4);
        put(1, box);
        put(2, key);
        put(3, value);
        finish(op, subject, 4);
    }

    static void writeWords(Op op, int subject, int[] words) {
        reserve(2 + words.length);
        put(1, words.length);
        for (int index = 0; index < words.length; index++) put(2 + index, words[index]);
        finish(op, subject, 2 + words.length);
    }

    static void writeText(Op op, int subject, int number, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        int count = 3 + (bytes.length + 3) / Integer.BYTES;
        reserve(count);
        put(1, number);
        put(2, bytes.length);
        BYTES.put(Integer.BYTES * (position + 3), bytes);
        finish(op, subject, count);
    }

    /** Says how the program ended. Other threads may still log, and the first failure is the one that counts. */
    static void end(String finish, String message, int file, int line) {
        synchronized (LOCK) {
            limit = CAPACITY + ROOM_FOR_END;
            String brief = message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
            writeText(Op.END, Request.numberIn("finishes", finish) | file << 8, line, brief);
            limit = CAPACITY;
            if (position > limit) Runtime.getRuntime().halt(0);
        }
    }

    /** Ends the log and the process, with no more of the program run. */
    static void stop(String finish, String message, int file, int line) {
        end(finish, message, file, line);
        Runtime.getRuntime().halt(0);
    }
}
