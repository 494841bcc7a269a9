package fillscope;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** Logs how the program ended, and prints an uncaught exception as the JVM would have. */
final class Endings implements Thread.UncaughtExceptionHandler {
    private final List<Source> sources;

    private Endings(List<Source> sources) {
        this.sources = sources;
    }

    static void follow(List<Source> sources) {
        Thread.setDefaultUncaughtExceptionHandler(new Endings(sources));
        Runtime.getRuntime().addShutdownHook(new Thread(Endings::shutDown, "fillscope"));
    }

    /** The first line of what an exception prints, without its package. */
    static String headline(String printed) {
        return printed.lines().findFirst().orElse("").replaceFirst("^java\\.(\\w+\\.)+", "");
    }

    /** What an initializer threw says more than that it threw. */
    static Throwable rootOf(Throwable error) {
        return error instanceof ExceptionInInitializerError && error.getCause() != null ? error.getCause() : error;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        Traces.mend(error);
        StringWriter printed = new StringWriter();
        error.printStackTrace(new PrintWriter(printed));
        System.err.print("Exception in thread \"" + thread.getName() + "\" " + printed);
        Throwable root = rootOf(error);
        String message = headline(root == error ? printed.toString() : root.toString());
        String finish = root instanceof StackOverflowError ? "OVERFLOW" : "EXCEPTION";
        for (StackTraceElement frame : root.getStackTrace()) {
            for (int file = 0; file < sources.size() && frame.getModuleName() == null; file++) {
                if (!sources.get(file).fileName().equals(frame.getFileName())) continue;
                Log.end(finish, message, file, frame.getLineNumber());
                return;
            }
        }
        Log.end(finish, message, 0, 0);
    }

    /** The JVM also shuts down on a signal, in a thread that is named after it. */
    private static void shutDown() {
        String finish = "FINISHED";
        ThreadGroup all = Thread.currentThread().getThreadGroup();
        while (all.getParent() != null) all = all.getParent();
        Thread[] threads = new Thread[2 * all.activeCount()];
        for (int count = all.enumerate(threads); count > 0; count--) {
            String name = threads[count - 1].getName();
            if (name.equals("SIGINT handler")) finish = "INTERRUPTED";
            else if (name.matches("SIG\\w+ handler")) return;
        }
        Log.end(finish, "", 0, 0);
    }
}
