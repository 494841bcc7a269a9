package fillscope;

import java.util.concurrent.locks.LockSupport;

/** One thread's calls. The log tells threads apart as it does calls that pause: by tokens. */
public final class Strand {
    private static final long USUAL_STACK_BYTES = 1 << 20;
    private static final long LARGEST_STACK_BYTES = 1L << 31;
    /** How much larger than the estimate of its plain frame a recorded frame may be. */
    private static final int FRAME_GROWTH = 32;
    private static final int MOST_MILLISECONDS_OF_WAITING = 100;
    private static final ThreadLocal<Strand> OWN = ThreadLocal.withInitial(Strand::new);
    private static final InheritableThreadLocal<Long> ASKED_STACK_BYTES = new InheritableThreadLocal<>();

    private static Strand lastAsked;
    /** The one whose calls the log's reader takes to be running. */
    private static Strand speaker;
    /** Whether calls of two threads have overlapped, so that they may end out of order. */
    private static boolean isTangled;
    private static int tokenCount;

    final long stackBytes;
    /** The newest call, and the newest that is in the log. */
    Frame top;
    Frame topLogged;
    /** Where a hook last saw a box that was null, and a result that was. */
    Site nullBox;
    Site nullResult;
    private final Thread thread = Thread.currentThread();

    private Strand() {
        Long asked = ASKED_STACK_BYTES.get();
        stackBytes = Math.max(USUAL_STACK_BYTES, asked == null ? 0 : asked);
        top = new Frame(this);
        waitForStarter();
    }

    static Strand current() {
        Strand known = lastAsked;
        if (known != null && known.thread == Thread.currentThread()) return known;
        known = OWN.get();
        lastAsked = known;
        return known;
    }

    /** Takes the size of stack that the program asks for a new thread, and gives the size that recording needs. */
    public static long stackSize(long asked) {
        ASKED_STACK_BYTES.set(asked);
        return Math.min(Math.min(Math.max(asked, USUAL_STACK_BYTES), LARGEST_STACK_BYTES) * FRAME_GROWTH,
                LARGEST_STACK_BYTES);
    }

    /** Most threads are started by one that then ends or joins them. Letting it do so keeps their steps apart. */
    private static void waitForStarter() {
        Strand starter = speaker;
        for (int waited = 0; waited < MOST_MILLISECONDS_OF_WAITING; waited++) {
            if (starter == null || starter.topLogged == null || starter.thread.getState() != Thread.State.RUNNABLE) {
                return;
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** Makes what is logged next this thread's. */
    void speak() {
        if (speaker == this) return;
        boolean interrupts = speaker != null && speaker.topLogged != null;
        if (interrupts) giveToken(speaker.topLogged);
        speaker = this;
        if (topLogged == null) return;
        isTangled |= interrupts;
        Log.write(Op.RESUME, 0, topLogged.token);
    }

    /** What the record of a call's end must carry. */
    static int tokenToLeave(Frame frame) {
        if (isTangled) giveToken(frame);
        return frame.token;
    }

    private static void giveToken(Frame running) {
        if (running.token != 0) return;
        running.token = ++tokenCount;
        Log.write(Op.TOKEN, 0, running.token);
    }
}
