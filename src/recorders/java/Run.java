package fillscope;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Some work of a judged program, on a stack of a given size, with the threads that it starts and what it prints. */
public final class Run extends ThreadGroup {
    private static final int LONGEST_OUTPUT = 1 << 20;
    private static final int MILLISECONDS_BETWEEN_LOOKS = 5;
    private static final int NANOSECONDS_BETWEEN_LOOKS_AT_HOOK = 50_000;
    private static final Run GROUP = new Run();
    /** The threads that an exit would have ended, which no later run waits for. */
    private static final Set<Thread> LEFT_BEHIND = Collections.newSetFromMap(new WeakHashMap<>());
    private static final Set<Thread> SHUTDOWN_HOOKS = ConcurrentHashMap.newKeySet();

    private static volatile Throwable failure;
    private static volatile boolean isOver;

    interface Work {
        void run() throws BadCall, InvocationTargetException, ClassNotFoundException;
    }

    /** Unwinds a program that has called System.exit. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            this.status = status;
        }
    }

    /** Unwinds a program that has printed too much. */
    static final class Flood extends Error {
        private static final long serialVersionUID = 1;
    }

    /** What the program prints, until it exits. */
    private static final class Printed extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (isOver) return;
            if (count + length > LONGEST_OUTPUT) throw end(new Flood());
            super.write(bytes, offset, length);
        }
    }

    private Run() {
        super("program");
    }

    /** This and the next three take the place of Runtime's methods. */
    public static void exit(int status) {
        shutDown();
        halt(status);
    }

    public static void halt(int status) {
        throw end(new Exit(status));
    }

    public static void addShutdownHook(Thread hook) {
        SHUTDOWN_HOOKS.add(hook);
    }

    public static boolean removeShutdownHook(Thread hook) {
        return SHUTDOWN_HOOKS.remove(hook);
    }

    private static void shutDown() {
        List<Thread> hooks = SHUTDOWN_HOOKS.stream().filter(SHUTDOWN_HOOKS::remove).toList();
        hooks.forEach(Thread::start);
        for (Thread hook : hooks) {
            while (hook.isAlive()) LockSupport.parkNanos(NANOSECONDS_BETWEEN_LOOKS_AT_HOOK);
        }
    }

    /** The program may catch this, but nothing that it then does counts. */
    private static Error end(Error error) {
        GROUP.uncaughtException(Thread.currentThread(), error);
        isOver = true;
        return error;
    }

    static boolean isOver() {
        return isOver;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        if (failure == null) failure = error;
    }

    /** Gives the program its input. What it prints is in the result, or is dropped if there is no input. */
    static ByteArrayOutputStream connect(String input) {
        Printed printed = new Printed();
        OutputStream output = input == null ? OutputStream.nullOutputStream() : printed;
        Streams.feed((input == null ? "" : input).getBytes(StandardCharsets.UTF_8));
        Streams.install(new PrintStream(output, false, StandardCharsets.UTF_8),
                new PrintStream(OutputStream.nullOutputStream()));
        return printed;
    }

    /** Returns the first thing that any of its threads threw, or null. */
    static Throwable perform(Work work, long stackBytes, boolean awaitsThreads) throws InterruptedException {
        failure = null;
        isOver = false;
        SHUTDOWN_HOOKS.clear();
        Thread main = new Thread(GROUP, () -> {
            try {
                work.run();
            } catch (InvocationTargetException error) {
                GROUP.uncaughtException(Thread.currentThread(), error.getCause());
            } catch (BadCall | ClassNotFoundException error) {
                GROUP.uncaughtException(Thread.currentThread(), error);
            }
        }, "main", stackBytes);
        main.start();
        for (Thread running = main; running != null && !isOver;) {
            running.join(MILLISECONDS_BETWEEN_LOOKS);
            if (!running.isAlive()) running = awaitsThreads ? anyRunning() : null;
        }
        if (awaitsThreads && !isOver) shutDown();
        if (isOver) {
            main.join(MILLISECONDS_BETWEEN_LOOKS);
            for (Thread left = anyRunning(); left != null; left = anyRunning()) LEFT_BEHIND.add(left);
        }
        return failure;
    }

    private static Thread anyRunning() {
        Thread[] threads = new Thread[GROUP.activeCount() + 1];
        for (int count = GROUP.enumerate(threads); count > 0; count--) {
            Thread thread = threads[count - 1];
            if (!thread.isDaemon() && !LEFT_BEHIND.contains(thread)) return thread;
        }
        return null;
    }
}
