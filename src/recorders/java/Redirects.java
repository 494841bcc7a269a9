package fillscope;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.element.Element;

/** Rewrites the few things that a program could do behind the back of its recorder or runner. */
final class Redirects {
    private Redirects() { }

    static void rewrite(Unit unit, boolean isRecorded) {
        for (Tree node : Syntax.nodesOf(unit.tree)) {
            if (!unit.isWritten(node)) continue;
            if (node instanceof NewClassTree made && made.getClassBody() == null) openStream(unit, made);
            if (node instanceof NewClassTree made && isRecorded) enlargeStack(unit, made, made.getArguments());
            if (!isRecorded && node instanceof LiteralTree literal && "/dev/stdin".equals(literal.getValue())) {
                unit.edits.replace(unit.start(node), unit.end(node), " fillscope.Streams.inPath()");
            }
            if (node instanceof MethodInvocationTree call) {
                if (isRecorded) enlargeStack(unit, call, call.getArguments());
                else catchExit(unit, call);
            }
        }
    }

    /** A stream on a standard descriptor would pass by System.in and System.out. */
    private static void openStream(Unit unit, NewClassTree made) {
        if (made.getArguments().size() != 1) return;
        ExpressionTree argument = made.getArguments().get(0);
        Element descriptor = Syntax.lastName(argument).isEmpty() ? null : unit.symbol(argument);
        if (descriptor == null || !descriptor.getEnclosingElement().toString().equals("java.io.FileDescriptor")) return;
        String stream = "fillscope.Streams." + descriptor.getSimpleName() + "()";
        String replacement = switch (unit.type(made).toString()) {
            case "java.io.FileInputStream", "java.io.FileOutputStream" -> stream;
            case "java.io.FileReader" -> "new java.io.InputStreamReader(" + stream + ")";
            case "java.io.FileWriter" -> "new java.io.OutputStreamWriter(" + stream + ")";
            default -> null;
        };
        if (replacement != null) unit.edits.replace(unit.start(made), unit.end(made), replacement);
    }

    private static void enlargeStack(Unit unit, Tree call, List<? extends ExpressionTree> arguments) {
        final int sizePosition = 3;
        if (arguments.size() <= sizePosition || !unit.isWritten(arguments.get(sizePosition))) return;
        boolean makesThread = call instanceof NewClassTree made
                ? unit.type(made.getIdentifier()).toString().equals("java.lang.Thread")
                : String.valueOf(unit.symbol(call)).startsWith("Thread(java.lang.ThreadGroup,");
        if (makesThread) unit.wrap(arguments.get(sizePosition), "fillscope.Strand.stackSize(", ")");
    }

    private static void catchExit(Unit unit, MethodInvocationTree call) {
        ExpressionTree method = call.getMethodSelect();
        if (!Syntax.lastName(method).matches("exit|halt|(add|remove)ShutdownHook")) return;
        if (!unit.symbol(call).getEnclosingElement().toString().matches("java\\.lang\\.(System|Runtime)")) return;
        unit.edits.replace(unit.start(method), unit.end(method), "fillscope.Run." + Syntax.lastName(method));
    }
}
