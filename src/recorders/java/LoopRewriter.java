package fillscope;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.VariableElement;

/** Rewrites loops, so that each turn has its line and its variables. */
final class LoopRewriter {
    private final Place place;
    private final Unit unit;
    private final Site site;
    private final Tree loop;
    private final String turn;
    /** The loop with its labels, which must stay right before it. */
    private Tree whole;
    private String labels = "";

    private LoopRewriter(Place outside) {
        unit = outside.unit();
        loop = outside.node();
        site = outside.declarations().loop(unit, loop, outside.region());
        place = outside.in(site.region, true);
        turn = place.hook("Loops.turn", site) + ")";
        whole = loop;
        for (TreePath around = place.path().getParentPath(); around.getLeaf() instanceof LabeledStatementTree labelled;
                around = around.getParentPath()) {
            whole = labelled;
            labels = labelled.getLabel() + ":" + labels;
        }
    }

    /** Returns the same place, as the loop's parts see it. */
    static Place rewrite(Place outside) {
        LoopRewriter rewriter = new LoopRewriter(outside);
        rewriter.rewrite();
        return rewriter.place;
    }

    private void rewrite() {
        ExpressionTree header = Syntax.loopHeader(loop);
        String start = site.region.couldRunAway ? "fillscope.Loops.start(" + site.id + ");" : "";
        if (header != null) start += StatementRewriter.patternHooks(place, header);
        String firstLine = place.frame() + ".line(" + site.id + ");";
        if (loop instanceof EnhancedForLoopTree each) {
            unit.wrap(whole, start + firstLine, "");
            rewriteEach(each);
        } else if (loop instanceof ForLoopTree counted) {
            boolean hasUpdate = !counted.getUpdate().isEmpty();
            unit.wrap(whole, start + (hasUpdate || !counted.getInitializer().isEmpty() ? firstLine : ""), "");
            liftDeclarations(counted.getInitializer());
            if (hasUpdate) unit.edits.insert(unit.start(counted.getUpdate().get(0)), turn + ",");
            else turnAt(header);
        } else {
            unit.wrap(whole, start, "");
            turnAt(header);
        }
    }

    private void rewriteEach(EnhancedForLoopTree each) {
        site.boxText = Descriptions.ofNull(unit, each.getExpression());
        unit.wrap(each.getExpression(), place.hook("Loops.over", site) + ",", ")");
        String name = each.getVariable().getName().toString();
        StatementRewriter.startWith(place, each.getStatement(), name.isEmpty() ? turn + ";"
                : place.hook("Loops.advance", site) + "," + name + ");"
                        + StatementRewriter.assignments(place, List.of(each.getVariable())));
    }

    /** Makes {@code {int i = 0; hooks; for (; …) …}}, since no hook fits among declarations. */
    private void liftDeclarations(List<? extends StatementTree> initializers) {
        if (initializers.isEmpty() || !(initializers.get(0) instanceof VariableTree)) return;
        List<StatementTree> given = new ArrayList<>(initializers);
        given.removeIf(each -> ((VariableTree) each).getInitializer() == null);
        unit.wrap(whole, "{", "}");
        unit.edits.replace(unit.start(whole), unit.start(initializers.get(0)), "");
        unit.edits.insert(unit.end(initializers.get(initializers.size() - 1)),
                ";" + StatementRewriter.assignments(place, given) + labels + "for(");
    }

    private void turnAt(ExpressionTree test) {
        // What javac concludes from a test must stay true: that the loop is endless, or that it sets a variable.
        if (test == null || isConstant(test)
                || Syntax.contains(test, node -> node.getKind() == Tree.Kind.BINDING_PATTERN)) {
            StatementRewriter.startWith(place, Syntax.loopBody(loop), turn + ";");
        } else {
            unit.wrap(test, "(" + turn + "||true)&&(", ")");
        }
    }

    private boolean isConstant(ExpressionTree expression) {
        ExpressionTree node = Syntax.bare(expression);
        if (node instanceof UnaryTree unary) return isConstant(unary.getExpression());
        if (node instanceof TypeCastTree cast) return isConstant(cast.getExpression());
        if (node instanceof BinaryTree binary) {
            return isConstant(binary.getLeftOperand()) && isConstant(binary.getRightOperand());
        }
        if (node instanceof ConditionalExpressionTree choice) return isConstant(choice.getCondition());
        if (node instanceof IdentifierTree || node instanceof MemberSelectTree) {
            return unit.symbol(node) instanceof VariableElement variable && variable.getConstantValue() != null;
        }
        return node instanceof LiteralTree;
    }
}
