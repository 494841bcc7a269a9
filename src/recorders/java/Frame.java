package fillscope;

import java.util.Arrays;

/**
 * A call in progress. It logs its start, lines and end, and goes quiet or wakes as its code's accounts allow. A thread
 * has one for each depth, and uses it again.
 */
public final class Frame {
    private static final Account TOP_LEVEL = new Account(Account.Role.MODULE, 0);
    private static final Shadow[] NO_SHADOWS = {};

    final Strand strand;
    /** Null while the code runs quietly. */
    Account account;
    /** The newest operation that has begun here and not ended. */
    Operation pending;
    /** The outermost operation, to use again. */
    Operation firstOperation;
    boolean isLogged;
    boolean hasStaleVariables;
    int token;
    Shadow[] shadows = NO_SHADOWS;

    private final Frame caller;
    private Frame callee;
    private Frame loggedCaller;
    private Routine routine;
    private Region region;
    private long quietRegions;
    private long stackBytes;
    private int resultSite;
    private Object result;

    /** The root of a thread's calls. */
    Frame(Strand strand) {
        this.strand = strand;
        caller = null;
        account = TOP_LEVEL;
    }

    private Frame(Frame caller) {
        strand = caller.strand;
        this.caller = caller;
    }

    /** For code that has no frame of its own, such as a field's initializer. */
    public static Frame current() {
        return Strand.current().top;
    }

    public static Frame enter(int id) {
        Strand strand = Strand.current();
        Frame caller = strand.top;
        Routine routine = Routine.of(id);
        if (caller.stackBytes + routine.stackBytes > strand.stackBytes) throw new StackOverflowError();
        if (caller.callee == null) caller.callee = new Frame(caller);
        Frame frame = caller.callee;
        frame.routine = routine;
        frame.stackBytes = caller.stackBytes + routine.stackBytes;
        frame.account = null;
        strand.top = frame;
        return frame;
    }

    /** Whether {@link #begin} is worth the making of its array. */
    public boolean mayBeLogged() {
        return routine.body.account.mayRecordUnder(caller.account);
    }

    public void begin(Object[] arguments) {
        synchronized (Log.LOCK) {
            region = routine.body;
            account = region.accountUnder(caller.account);
            if (account == null) return;
            hasStaleVariables = false;
            speak();
            int[] words = new int[arguments.length];
            for (int index = 0; index < words.length; index++) words[index] = Values.code(arguments[index]);
            Log.writeWords(Op.ENTER, routine.id, words);
            isLogged = true;
            token = 0;
            quietRegions = 0;
            resultSite = -1;
            loggedCaller = strand.topLogged;
            strand.topLogged = this;
        }
    }

    /** Comes before anything is logged for this call, with the lock held. */
    void speak() {
        strand.speak();
        Account.chargeTo(account);
        if (account == null) return;
        Boxes.stopIgnoring();
        Variables.catchUp(this);
    }

    Shadow shadow(int slot) {
        if (slot >= shadows.length) shadows = Arrays.copyOf(shadows, routine.slotCount);
        if (shadows[slot] == null) shadows[slot] = new Shadow();
        return shadows[slot];
    }

    public void line(int site) {
        if (isLogged) step(Site.of(site));
    }

    /** The line of a static variable, if its class is set up before any call. */
    public void topLine(int site) {
        if (caller != null) return;
        synchronized (Log.LOCK) {
            speak();
            Log.write(Op.LINE, site);
        }
    }

    private void step(Site site) {
        // Accounts are never refilled, so a region that has gone quiet stays so for the rest of the call.
        if ((quietRegions & site.region.bit) != 0) {
            account = null;
            return;
        }
        synchronized (Log.LOCK) {
            if (site.region != region || account == null || !account.hasRoom()) {
                region = site.region;
                account = region.accountUnder(caller.account);
            }
            if (account == null) {
                quietRegions |= region.bit;
                return;
            }
            speak();
            Log.write(Op.LINE, site.id);
        }
    }

    /** Notes what the call is about to return. */
    public <T> T result(int site, T value) {
        if (isLogged) {
            resultSite = site;
            result = value;
        }
        return value;
    }

    public void result(int site) {
        result(site, Texts.NOTHING);
    }

    /** Notes that the call throws, whatever it was about to return. */
    public void fail() {
        resultSite = -1;
    }

    /** Comes first wherever an exception may arrive. */
    public void recover() {
        // A stack that really ran out may have left calls unable to end for themselves.
        while (strand.top != this) strand.top.leave();
        if (pending != null) Operands.abandonDownTo(this, null);
    }

    public void leave() {
        recover();
        if (isLogged) close();
        strand.top = caller;
    }

    private void close() {
        synchronized (Log.LOCK) {
            speak();
            if (resultSite >= 0) Log.write(Op.RESULT, resultSite, Values.code(result));
            Log.write(Op.LEAVE, routine.id, Strand.tokenToLeave(this));
            isLogged = false;
            result = null;
            strand.topLogged = loggedCaller;
            for (Shadow shadow : shadows) {
                if (shadow != null) shadow.clear();
            }
            if (caller.caller == null) caller.speak();
        }
    }
}
