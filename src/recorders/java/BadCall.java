package fillscope;

/** A call that the program has no method for. */
final class BadCall extends Exception {
    private static final long serialVersionUID = 1;

    BadCall(String message) {
        super(message);
    }
}
