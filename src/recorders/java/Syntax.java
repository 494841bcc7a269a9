package fillscope;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Questions about the shape of a tree. */
final class Syntax {
    private Syntax() { }

    /** A node and all that are under it, parents first, without looking into those that {@code opens} refuses. */
    static List<Tree> nodesOf(Tree root, Predicate<Tree> opens) {
        List<Tree> nodes = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree node, Void nothing) {
                if (node == null) return null;
                nodes.add(node);
                return node == root || opens.test(node) ? super.scan(node, null) : null;
            }
        }.scan(root, null);
        return nodes;
    }

    static List<Tree> nodesOf(Tree root) {
        return nodesOf(root, node -> true);
    }

    /** Those that run as part of the same call as the root. */
    static List<Tree> ownNodesOf(Tree root) {
        return nodesOf(root, node -> !(node instanceof LambdaExpressionTree || node instanceof ClassTree));
    }

    static int count(List<Tree> nodes, Predicate<Tree> test) {
        int count = 0;
        for (Tree node : nodes) count += test.test(node) ? 1 : 0;
        return count;
    }

    static boolean contains(Tree root, Predicate<Tree> test) {
        return count(ownNodesOf(root), test) > 0;
    }

    static boolean isLoop(Tree node) {
        return loopBody(node) != null;
    }

    static StatementTree loopBody(Tree node) {
        if (node instanceof WhileLoopTree loop) return loop.getStatement();
        if (node instanceof DoWhileLoopTree loop) return loop.getStatement();
        if (node instanceof ForLoopTree loop) return loop.getStatement();
        return node instanceof EnhancedForLoopTree loop ? loop.getStatement() : null;
    }

    /** A loop's test, or what it goes over. Null if it has neither. */
    static ExpressionTree loopHeader(Tree node) {
        if (node instanceof WhileLoopTree loop) return bare(loop.getCondition());
        if (node instanceof DoWhileLoopTree loop) return bare(loop.getCondition());
        if (node instanceof ForLoopTree loop) return loop.getCondition();
        return ((EnhancedForLoopTree) node).getExpression();
    }

    /** A function is a method, a lambda or an initializer's block. */
    static Tree functionBody(Tree function) {
        if (function instanceof MethodTree method) return method.getBody();
        return function instanceof LambdaExpressionTree lambda ? lambda.getBody() : function;
    }

    static boolean isChoice(Tree node) {
        return switch (node.getKind()) {
            case CONDITIONAL_EXPRESSION, CONDITIONAL_AND, CONDITIONAL_OR, SWITCH_EXPRESSION -> true;
            default -> false;
        };
    }

    static boolean isBranch(Tree node) {
        return isChoice(node) || node.getKind() == Tree.Kind.IF || node.getKind() == Tree.Kind.SWITCH;
    }

    static boolean endsInJump(Tree node) {
        if (node instanceof BlockTree block) {
            List<? extends StatementTree> statements = block.getStatements();
            return !statements.isEmpty() && endsInJump(statements.get(statements.size() - 1));
        }
        return switch (node.getKind()) {
            case RETURN, CONTINUE, BREAK, THROW, YIELD -> true;
            default -> false;
        };
    }

    static ExpressionTree bare(ExpressionTree node) {
        return node instanceof ParenthesizedTree parentheses ? bare(parentheses.getExpression()) : node;
    }

    /** What an assignment, ++ or -- changes. Null for any other node. */
    static ExpressionTree targetOf(Tree node) {
        if (node instanceof AssignmentTree assignment) return bare(assignment.getVariable());
        if (node instanceof CompoundAssignmentTree assignment) return bare(assignment.getVariable());
        return switch (node.getKind()) {
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                    bare(((UnaryTree) node).getExpression());
            default -> null;
        };
    }

    /** The name that an expression ends in, or "". */
    static String lastName(Tree node) {
        if (node instanceof IdentifierTree name) return name.getName().toString();
        return node instanceof MemberSelectTree member ? member.getIdentifier().toString() : "";
    }

    /** What stands before the dot in a call, or null. */
    static ExpressionTree receiverOf(MethodInvocationTree call) {
        return call.getMethodSelect() instanceof MemberSelectTree member ? member.getExpression() : null;
    }

    /** The name of the variable that a box comes from: "grid" for grid[r], this.grid and grid.get(r). */
    static String boxName(ExpressionTree node) {
        ExpressionTree box = bare(node);
        if (box instanceof ArrayAccessTree access) return boxName(access.getExpression());
        if (!(box instanceof MethodInvocationTree call)) return lastName(box);
        return lastName(call.getMethodSelect()).matches("get|keySet|entrySet") ? boxName(receiverOf(call)) : "";
    }
}
