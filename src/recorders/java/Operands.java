package fillscope;

/**
 * Hooks around a store or a library call. The program does each for itself, so that its errors are its own, and these
 * see the box, the arguments and the result go by.
 */
public final class Operands {
    private Operands() { }

    public static <T> T open(Frame frame, int id, T box) {
        Site site = Site.of(id);
        if (box == null) frame.strand.nullBox = site;
        if (frame.account != null) {
            // The log needs its contents from before the change.
            if (!site.effect.onlyReads() && !site.effect.givesView()) meet(frame, box);
        } else if (site.effect.onlyReads()) {
            return box;
        }
        Operation operation = frame.pending == null ? frame.firstOperation : frame.pending.inner;
        if (operation == null) {
            operation = new Operation(frame.pending);
            if (frame.pending == null) frame.firstOperation = operation;
            else frame.pending.inner = operation;
        }
        operation.site = site;
        operation.box = box;
        operation.indexCount = 0;
        operation.argumentCount = 0;
        frame.pending = operation;
        return box;
    }

    public static int index(Frame frame, int site, int index) {
        Operation operation = pendingAt(frame, site);
        if (operation == null) return index;
        if (operation.indexCount++ == 0) operation.index = index;
        else operation.secondIndex = index;
        if (operation.site.effect == Effect.UPDATE_AT && frame.account != null) {
            synchronized (Log.LOCK) {
                frame.speak();
                Subscripts.logRead(site, operation.box, index);
            }
        }
        return index;
    }

    public static <T> T argument(Frame frame, int site, T argument) {
        Operation operation = pendingAt(frame, site);
        if (operation == null) return argument;
        if (operation.argumentCount++ == 0) operation.argument = argument;
        else operation.secondArgument = argument;
        return argument;
    }

    /** It returns a number so that it fits in an expression. */
    public static int close(Frame frame, int site) {
        close(frame, site, (Object) null);
        return 0;
    }

    public static boolean close(Frame frame, int site, boolean result) {
        close(frame, site, (Object) result);
        return result;
    }

    public static int close(Frame frame, int site, int result) {
        if (frame.pending != null) close(frame, site, (Object) result);
        return result;
    }

    public static <T> T close(Frame frame, int site, T result) {
        if (result == null) frame.strand.nullResult = Site.of(site);
        Operation operation = pendingAt(frame, site);
        if (operation != null) end(frame, operation, result);
        return result;
    }

    /** Follows an initializer of a field, if the log has seen the object yet. */
    public static void initialized(Frame frame, int site, Object box) {
        if (Entries.find(box) != null) touch(frame, site, box);
    }

    /** Follows a change to a field of {@code this}, which has no {@link #open}. */
    public static int touch(Frame frame, int site, Object box) {
        open(frame, site, box);
        return close(frame, site);
    }

    /** Java has no comma operator. These give a value on, once a hook has run after it. */
    public static int first(int value, int hook) { return value; }
    public static char first(char value, int hook) { return value; }
    public static boolean first(boolean value, int hook) { return value; }
    public static long first(long value, int hook) { return value; }
    public static byte first(byte value, int hook) { return value; }
    public static short first(short value, int hook) { return value; }
    public static double first(double value, int hook) { return value; }
    public static float first(float value, int hook) { return value; }
    public static <T> T first(T value, int hook) { return value; }

    /** A library may change the box from now on, whenever it likes. */
    public static <T> T lose(Frame frame, T box) {
        synchronized (Log.LOCK) {
            frame.speak();
            Boxes.lose(box);
        }
        return box;
    }

    private static void meet(Frame frame, Object box) {
        synchronized (Log.LOCK) {
            frame.speak();
            Boxes.meet(box);
        }
    }

    private static Operation pendingAt(Frame frame, int site) {
        Operation operation = frame.pending;
        // One that failed inside a switch expression may still lie on top.
        while (operation != null && operation.site.id != site) operation = operation.outer;
        if (operation != frame.pending && operation != null) abandonDownTo(frame, operation);
        return operation;
    }

    private static void end(Frame frame, Operation operation, Object result) {
        frame.pending = operation.outer;
        if (frame.account != null || Boxes.mattersWhenQuiet(operation.site, operation.box)) {
            operation.result = result;
            synchronized (Log.LOCK) {
                frame.speak();
                Reports.report(operation);
            }
            operation.result = null;
        }
        operation.box = null;
    }

    /** Ends the operations that an exception cut short. */
    static void abandonDownTo(Frame frame, Operation kept) {
        synchronized (Log.LOCK) {
            frame.speak();
            while (frame.pending != kept) {
                Operation operation = frame.pending;
                frame.pending = operation.outer;
                if (operation.box != null) Reports.reportFailure(operation);
            }
        }
    }
}
