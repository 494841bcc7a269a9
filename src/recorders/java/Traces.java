package fillscope;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Takes the recorder out of an exception's stack trace and message, so that it prints as it would alone. */
public final class Traces {
    private static final String OURS = "fillscope.";
    private static final String BECAUSE = " because ";
    private static final int MOST_CAUSES = 8;

    private Traces() { }

    public static void mend(Throwable error) {
        Throwable each = error;
        for (int count = 0; each != null && count < MOST_CAUSES; count++, each = each.getCause()) {
            StackTraceElement[] frames = each.getStackTrace();
            if (each.getClass() == NullPointerException.class) mendMessage(each, frames);
            each.setStackTrace(withoutOurs(frames));
        }
    }

    private static boolean isOurs(StackTraceElement frame) {
        return frame.getClassName().startsWith(OURS) && !frame.getClassName().equals(Pair.class.getName());
    }

    private static StackTraceElement[] withoutOurs(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>();
        int first = 0;
        // A stack may run out inside a hook, or inside what that calls.
        for (int index = 0; index < frames.length && !isInvoker(frames[index]); index++) {
            if (frames[index].getModuleName() == null && !isOurs(frames[index])) break;
            if (isOurs(frames[index])) first = index + 1;
        }
        for (int index = first; index < frames.length; index++) {
            if (isInvoker(frames[index])) {
                int own = kept.size();
                while (own > 0 && kept.get(own - 1).getModuleName() != null) own--;
                kept = kept.subList(0, own);
                break;
            }
            if (!isOurs(frames[index])) kept.add(frames[index]);
        }
        return kept.toArray(new StackTraceElement[0]);
    }

    private static boolean isInvoker(StackTraceElement frame) {
        return frame.getClassName().startsWith(Invoker.class.getName());
    }

    /** The JVM names the hook that handed a null on, and not the expression that it came from. */
    private static void mendMessage(Throwable error, StackTraceElement[] frames) {
        String message = error.getMessage();
        int because = message == null ? -1 : message.indexOf(BECAUSE);
        boolean isInHook = frames.length > 0 && isOurs(frames[0]);
        if (because < 0 || !isInHook && !message.contains(OURS)) return;
        String hook = message.substring(because + BECAUSE.length()).replaceAll("^the return value of \"|\\(.*", "");
        String culprit = culpritOf(hook, isInHook, withoutOurs(frames));
        try {
            Field field = Throwable.class.getDeclaredField("detailMessage");
            if (!field.trySetAccessible()) return;
            field.set(error, message.substring(0, because) + (culprit == null ? "" : BECAUSE + culprit + " is null"));
        } catch (ReflectiveOperationException changedInThisJdk) {
            return;
        }
    }

    /** Null if the hook notes none, or if the last that was noted is from another line. */
    private static String culpritOf(String hook, boolean isInHook, StackTraceElement[] ownFrames) {
        boolean isBox = isInHook || hook.matches("fillscope\\.(Operands\\.open|Loops\\.over)");
        if (!isBox && !hook.matches("fillscope\\.(Operands\\.close|Subscripts\\.get)")) return null;
        Site site = isBox ? Strand.current().nullBox : Strand.current().nullResult;
        if (site == null || ownFrames.length == 0 || ownFrames[0].getLineNumber() != site.line) return null;
        return isBox ? site.boxText : site.resultText;
    }
}
