package fillscope;

/** A store or a library call, from when its box is known until it ends. Others may begin and end in that time. */
final class Operation {
    final Operation outer;
    /** To use again. */
    Operation inner;
    Site site;
    Object box;
    /** Its arguments, by type, as far as they have been worked out. */
    int indexCount;
    int index;
    int secondIndex;
    int argumentCount;
    Object argument;
    Object secondArgument;
    Object result;

    Operation(Operation outer) {
        this.outer = outer;
    }
}
