package fillscope;

/** The value that quiet code last gave a variable, kept until it can be logged. For a loop, its box and index. */
final class Shadow {
    /** Stands for the value when that is {@link #number}, which saves boxing it. */
    static final Object NUMBER = new Object();

    /** Where to log the value, or null if the log is up to date. */
    Site staleAt;
    Object value;
    int number;

    void clear() {
        staleAt = null;
        value = null;
    }
}
