package fillscope;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import fillscope.Account.Role;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Tells from the source which functions and loops could be a fill. */
final class Roles {
    private final Survey survey;
    private final Unit unit;

    /** @param couldRunAway whether the loop could make its own worklist grow without end */
    record Verdict(Role role, boolean couldRunAway) { }

    Roles(Survey survey, Unit unit) {
        this.survey = survey;
        this.unit = unit;
    }

    Role ofFunction(Tree function) {
        int cycleLength = survey.cycleOf(function).size();
        if (cycleLength == 0) return Role.PLAIN;
        if (!survey.effectsOf(unit, function).touches) return Role.RECURSION;
        Predicate<Tree> recurs = node -> survey.targetsOf(unit, node).contains(function);
        boolean spreads = Syntax.count(Syntax.ownNodesOf(function), recurs) > 2
                || Syntax.contains(function, node -> Syntax.isLoop(node) && Syntax.contains(node, recurs));
        return cycleLength > 1 || spreads ? Role.FILL : Role.UNLIKELY_FILL;
    }

    Verdict ofLoop(Tree loop) {
        Survey.Facts effects = survey.effectsOf(unit, loop);
        ExpressionTree header = Syntax.loopHeader(loop);
        List<Tree> body = Syntax.nodesOf(Syntax.loopBody(loop));
        Set<String> watched = namesIn(header);
        Set<String> assigned = assignedIn(body);
        Set<String> handled = new HashSet<>();
        Set<String> iterated = new HashSet<>();
        for (Tree node : body) {
            if (node instanceof EnhancedForLoopTree inner) iterated.addAll(namesIn(inner.getExpression()));
            if (node instanceof MethodInvocationTree call && !survey.targetsOf(unit, call).isEmpty()) {
                handled.add(Syntax.lastName(Syntax.receiverOf(call)));
                call.getArguments().forEach(argument -> handled.add(Syntax.lastName(argument)));
            }
        }
        boolean adds = !effects.adds.isEmpty();
        boolean isStepped = isStepped(loop);
        boolean isCounted = isStepped && !Syntax.contains(header, node -> node instanceof MemberSelectTree);
        boolean grows = adds && (header == null || header instanceof LiteralTree || overlap(watched, effects.adds)
                || !isCounted && overlap(watched, handled));
        boolean mayFeed = isStepped || loop instanceof EnhancedForLoopTree
                ? grows || effects.branches && overlap(watched, assigned) || adds && overlap(iterated, assigned)
                : effects.branches || adds;
        if (!effects.touches || !mayFeed) return new Verdict(Role.PLAIN, false);
        // Every fill tries several neighbours, and a sort or a search does not.
        boolean isLikely = adds || !effects.callees.isEmpty() || Syntax.count(body, Syntax::isBranch) > 2
                || Syntax.count(body, Syntax::isLoop) > 0;
        // A loop that waits for input ends with it, however long that is.
        boolean reads = header != null && Syntax.contains(header, node -> node instanceof MethodInvocationTree call
                && Syntax.lastName(call.getMethodSelect()).matches("hasNext.*|read.*|next.*"));
        return new Verdict(isLikely ? Role.FILL : Role.UNLIKELY_FILL, grows && !reads);
    }

    private static boolean isStepped(Tree loop) {
        if (!(loop instanceof ForLoopTree counted) || counted.getCondition() == null) return false;
        for (ExpressionStatementTree update : counted.getUpdate()) {
            Tree step = update.getExpression();
            if (Syntax.targetOf(step) != null && step.getKind() != Tree.Kind.ASSIGNMENT) return true;
        }
        return false;
    }

    /** The variables from outside that some code assigns. */
    private static Set<String> assignedIn(List<Tree> nodes) {
        Set<String> assigned = new HashSet<>();
        Set<String> declared = new HashSet<>();
        for (Tree node : nodes) {
            Tree target = Syntax.targetOf(node);
            if (target != null && !(target instanceof ArrayAccessTree)) assigned.add(Syntax.lastName(target));
            if (node instanceof VariableTree variable) declared.add(variable.getName().toString());
        }
        assigned.removeAll(declared);
        return assigned;
    }

    private static Set<String> namesIn(Tree root) {
        Set<String> names = new HashSet<>();
        for (Tree node : Syntax.nodesOf(root)) names.add(Syntax.lastName(node));
        names.removeAll(Set.of("", "length", "size", "this"));
        return names;
    }

    private static boolean overlap(Set<String> some, Set<String> others) {
        return !Collections.disjoint(some, others);
    }
}
