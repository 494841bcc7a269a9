package fillscope;

/** The kinds of record that this recorder writes. src/fillscope/capture/log/format.hpp describes them. */
enum Op {
    BEGIN, FILE, FUNCTION, SITE, TEXT, OBJECT, OUTPUT, ANSWER, SKIP, END,
    ENTER, TOKEN, RESUME, RESULT, LEAVE, LINE, ASSIGN, UNBIND,
    GET, SET, HAS, DELETE, PUSH, POP, ITEM;

    private final int number = Request.numberIn("ops", name());

    /** A record's first word. */
    int head(int subject) {
        return number | subject << 8;
    }
}
