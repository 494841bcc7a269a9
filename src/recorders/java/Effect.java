package fillscope;

/** What an operation of the program's does to its box. */
enum Effect {
    READ_AT, PEEK, PEEK_FIRST, PEEK_LAST, LOOK_UP, SEARCH, LOCATE,
    /** It gives an object through which the box can be changed: a map's keys, its entries, or any other. */
    KEYS, PAIRS, VIEW,
    /** UPDATE_AT reads the item first. */
    STORE_AT, UPDATE_AT, FILL_RANGE, STORE_FIELD,
    ADD, ADD_FIRST, ADD_AT, ADD_ALL, PUSH,
    TAKE_FIRST, TAKE_LAST, TAKE_AT, POP, REMOVE,
    PUT, PUT_IF_ABSENT, COMPUTE,
    /** It may change anything in the box. */
    CHANGE;

    /** Whether quiet code can leave it unreported. */
    boolean onlyReads() {
        return ordinal() < KEYS.ordinal();
    }

    boolean givesView() {
        return this == KEYS || this == PAIRS || this == VIEW;
    }
}
