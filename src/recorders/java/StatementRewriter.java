package fillscope;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;

/** Rewrites statements: their lines, the variables that they declare, and where exceptions arrive. */
final class StatementRewriter {
    private StatementRewriter() { }

    /** Returns the same place, as the statement's parts see it. */
    static Place rewrite(Place place) {
        Tree node = place.node();
        Tree parent = place.parent();
        List<? extends Tree> siblings = siblingsOf(parent);
        boolean isPart = node instanceof VariableTree ? siblings == null
                : parent instanceof ForLoopTree loop && loop.getStatement() != node;
        if (isPart || node instanceof BlockTree || node.getKind() == Tree.Kind.EMPTY_STATEMENT) return place;
        boolean isLabelledLoop = parent instanceof LabeledStatementTree && Syntax.isLoop(unlabelled(node));
        if (siblings == null && !isLabelledLoop) place.unit().wrap(node, "{", "}");
        if (!place.hasFrame() || node instanceof LabeledStatementTree) return place;
        if (Syntax.isLoop(node)) return LoopRewriter.rewrite(place);
        if (node instanceof VariableTree) {
            declaration(place, siblings);
            return place;
        }
        place.unit().wrap(node, lineHook(place) + patternHooks(place, node), "");
        if (node instanceof ReturnTree) FunctionRewriter.rewriteReturn(place);
        if (node instanceof TryTree attempt) rewriteTry(place, attempt);
        return place;
    }

    /** The list that a node's statements are in, or null if it has room for only one. */
    private static List<? extends Tree> siblingsOf(Tree parent) {
        if (parent instanceof BlockTree block) return block.getStatements();
        return parent instanceof CaseTree branch ? branch.getStatements() : null;
    }

    private static Tree unlabelled(Tree node) {
        return node instanceof LabeledStatementTree labelled ? unlabelled(labelled.getStatement()) : node;
    }

    static String kindOf(Tree simple) {
        return Syntax.contains(simple, Syntax::isChoice) ? "TEST" : "PLAIN";
    }

    private static String lineHook(Place place) {
        Tree node = place.node();
        Tree block = null;
        String kind;
        if (node instanceof IfTree test) {
            block = test.getThenStatement();
            kind = test.getElseStatement() == null && Syntax.endsInJump(block) ? "EXIT" : "TEST";
        } else if (node instanceof SwitchTree) {
            block = node;
            kind = "TEST";
        } else if (node instanceof TryTree attempt) {
            block = attempt.getBlock();
            kind = "PLAIN";
        } else {
            kind = kindOf(node);
        }
        Unit unit = place.unit();
        int blockEnd = block == null ? 0 : unit.lastLine(block);
        return place.frame() + ".line(" + place.declarations().site(place.region(), unit.firstLine(node), "", kind,
                blockEnd).id + ");";
    }

    /** A pattern's variable is not followed, so an earlier one of its name must not be shown in its place. */
    static String patternHooks(Place place, Tree statement) {
        StringBuilder hooks = new StringBuilder();
        for (Tree node : Syntax.nodesOf(statement, each -> !(each instanceof StatementTree))) {
            if (node instanceof BindingPatternTree pattern) hooks.append(unbinding(place, pattern.getVariable()));
        }
        return hooks.toString();
    }

    private static String unbinding(Place place, VariableTree variable) {
        if (variable.getName().length() == 0) return "";
        Site site = place.declarations().local(place.region(), place.unit().lastLine(variable),
                variable.getName().toString());
        return place.hook("Variables.unbind", site) + ");";
    }

    /** The hooks for variables that have just been given their first values. */
    static String assignments(Place place, List<? extends Tree> declared) {
        StringBuilder hooks = new StringBuilder();
        for (Tree node : declared) {
            if (!(node instanceof VariableTree variable)) continue;
            Unit unit = place.unit();
            int line = unit.firstLine(variable.getInitializer() == null ? variable : variable.getInitializer());
            hooks.append(place.assignment(unit.symbol(variable), variable.getName().toString(), line)).append(';');
        }
        return hooks.toString();
    }

    /** The first of some nodes, and those that share its type, as in {@code int r, c;}. */
    static List<VariableTree> declaredWith(Unit unit, List<? extends Tree> nodes) {
        List<VariableTree> group = new ArrayList<>();
        for (Tree node : nodes) {
            if (!(node instanceof VariableTree variable) || unit.start(node) != unit.start(nodes.get(0))) break;
            group.add(variable);
        }
        return group;
    }

    private static void declaration(Place place, List<? extends Tree> siblings) {
        Unit unit = place.unit();
        int index = siblings.indexOf(place.node());
        if (index > 0 && siblings.get(index - 1) instanceof VariableTree before && unit.isWritten(before)
                && unit.start(before) == unit.start(place.node())) return;
        List<VariableTree> group = declaredWith(unit, siblings.subList(index, siblings.size()));
        List<VariableTree> given = new ArrayList<>(group);
        given.removeIf(variable -> variable.getInitializer() == null);
        StringBuilder before = new StringBuilder(given.isEmpty() ? "" : lineHook(place));
        // Those of a group are logged together, so none may show its last value while a later one's call runs.
        boolean waits = given.stream().skip(1).anyMatch(variable -> Syntax.contains(variable,
                node -> !place.declarations().survey.targetsOf(unit, node).isEmpty()));
        for (VariableTree variable : group) {
            if (waits || variable.getInitializer() == null) before.append(unbinding(place, variable));
            before.append(patternHooks(place, variable));
        }
        unit.edits.wrap(unit.start(place.node()), unit.end(group.get(group.size() - 1)), before.toString(),
                assignments(place, given));
    }

    private static void rewriteTry(Place place, TryTree attempt) {
        // Inside a switch expression, an operation that began outside it may rightly still be pending.
        boolean isInExpression = false;
        for (Tree around : place.path()) isInExpression |= around.getKind() == Tree.Kind.SWITCH_EXPRESSION;
        String recovery = isInExpression ? "" : place.frame() + ".recover();";
        startWith(place, attempt.getBlock(), assignments(place, attempt.getResources()));
        for (CatchTree handler : attempt.getCatches()) {
            String name = handler.getParameter().getName().toString();
            boolean isUsed = !name.isEmpty()
                    && Syntax.count(Syntax.nodesOf(handler.getBlock()), node -> Syntax.lastName(node).equals(name)) > 0;
            startWith(place, handler.getBlock(), recovery + (isUsed ? "fillscope.Traces.mend(" + name + ");" : "")
                    + assignments(place, List.of(handler.getParameter())));
        }
        if (attempt.getFinallyBlock() != null) startWith(place, attempt.getFinallyBlock(), recovery);
    }

    static void startWith(Place place, StatementTree body, String hooks) {
        if (!hooks.isEmpty()) place.unit().wrap(body, "{" + hooks, "}");
    }
}
