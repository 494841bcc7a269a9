package fillscope;

import java.lang.reflect.Array;

/** Hooks that read an array for the program, and log it. */
public final class Subscripts {
    private Subscripts() { }

    public static int get(Frame frame, int site, int[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    /** For {@code at[0]}. Taking a pair apart says nothing of any grid, and would be most of a log. */
    public static int getPart(Frame frame, int site, int[] array, int index) {
        if (array == null || array.length > Boxes.LONGEST_CELL || index >= array.length) {
            note(frame, site, array, index);
        }
        return array[index];
    }

    public static char get(Frame frame, int site, char[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static boolean get(Frame frame, int site, boolean[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static long get(Frame frame, int site, long[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static byte get(Frame frame, int site, byte[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static short get(Frame frame, int site, short[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static double get(Frame frame, int site, double[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static float get(Frame frame, int site, float[] array, int index) {
        note(frame, site, array, index);
        return array[index];
    }

    public static <T> T get(Frame frame, int site, T[] array, int index) {
        note(frame, site, array, index);
        T item = array[index];
        if (item == null) frame.strand.nullResult = Site.of(site);
        return item;
    }

    private static void note(Frame frame, int site, Object array, int index) {
        if (array == null) {
            frame.strand.nullBox = Site.of(site);
        } else if (frame.account != null) {
            synchronized (Log.LOCK) {
                frame.speak();
                logRead(site, array, index);
            }
        }
    }

    /** Logs a read of an array, a string or a list, whether or not the index is in range. */
    static void logRead(int site, Object box, int index) {
        if (box instanceof String text) {
            int value = index >= 0 && index < text.length() ? Texts.code(text.charAt(index)) : Texts.MISSING;
            Boxes.note(Op.GET, site, Texts.code(text), Texts.number(index), value);
            return;
        }
        Entry entry = Boxes.meet(box);
        if (entry == null) return;
        int size = entry.form() == Form.ARRAY ? Array.getLength(box) : entry.form().sizeOf(box);
        int value = index >= 0 && index < size ? Values.code(Form.itemAt(box, index)) : Texts.MISSING;
        Boxes.noteRead(Op.GET, site, entry, Texts.number(index), value);
    }
}
