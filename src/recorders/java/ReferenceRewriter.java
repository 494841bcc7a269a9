package fillscope;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A reference to a method that changes or views a container, such as {@code queue::add}, becomes a lambda with hooks.
 * Where that could mean something else, the container is given up instead.
 */
final class ReferenceRewriter {
    private final Place place;
    private final Unit unit;
    private final MemberReferenceTree reference;
    private final ExecutableElement method;
    private final ExpressionTree qualifier;

    private ReferenceRewriter(Place place, ExecutableElement method) {
        this.place = place;
        this.method = method;
        unit = place.unit();
        reference = (MemberReferenceTree) place.node();
        qualifier = reference.getQualifierExpression();
    }

    static void rewrite(Place place) {
        if (place.unit().symbol(place.node()) instanceof ExecutableElement method
                && method.getKind() == ElementKind.METHOD && place.unit().isLibrary(method)) {
            new ReferenceRewriter(place, method).rewrite();
        }
    }

    private void rewrite() {
        boolean isStatic = CallKinds.isStatic(method);
        List<? extends TypeMirror> types = unit.signatureOf(reference).getParameterTypes();
        Effect effect = isStatic ? CallKinds.onFirstArgument(method, types)
                : CallKinds.onReceiver(unit, method, unit.type(qualifier));
        if (effect == null || effect.onlyReads()) return;
        boolean isBound = !isStatic && !(unit.symbol(qualifier) instanceof TypeElement);
        boolean isFollowed = effect.givesView() || isBound && effect == Effect.ADD;
        if (!isBound || canBeReadLate()) replace(isBound, isFollowed ? effect : Effect.CHANGE);
        else if (!Syntax.lastName(qualifier).equals("super")) {
            unit.wrap(qualifier, " fillscope.Operands.lose(" + place.frame() + ",", ")");
        }
    }

    /** A lambda reads its box at each call, and may use a local variable only if that is never assigned again. */
    private boolean canBeReadLate() {
        if (!(qualifier instanceof IdentifierTree) || Syntax.lastName(qualifier).equals("super")) return false;
        Element variable = unit.symbol(qualifier);
        if (variable.getKind().isField()) {
            return place.parent() instanceof MethodInvocationTree user
                    && Syntax.lastName(user.getMethodSelect()).matches("forEach.*|ifPresent|filter");
        }
        return Syntax.count(Syntax.nodesOf(unit.tree),
                node -> Syntax.targetOf(node) != null && variable.equals(unit.symbol(Syntax.targetOf(node)))) == 0;
    }

    private void replace(boolean isBound, Effect effect) {
        // The lambda may be run later, or by another thread.
        Place inside = place.in(place.region(), false);
        Site site = inside.boxSite(qualifier, effect);
        ExecutableType signature = unit.signatureOf(reference);
        site.isResultUsed = signature.getReturnType().getKind() != TypeKind.VOID;
        List<String> parameters = new ArrayList<>();
        while (parameters.size() < signature.getParameterTypes().size()) {
            parameters.add("$given" + site.id + "_" + parameters.size());
        }
        List<String> arguments = new ArrayList<>(parameters);
        String box = inside.hook("Operands.open", site) + "," + (isBound ? qualifier : arguments.remove(0)) + ")";
        if (effect == Effect.ADD) {
            arguments.set(0, inside.hook("Operands.argument", site) + "," + arguments.get(0) + ")");
        }
        if (CallKinds.isStatic(method)) arguments.add(0, box);
        String call = (CallKinds.isStatic(method) ? qualifier : box) + "." + reference.getName() + "("
                + String.join(",", arguments) + ")";
        String close = inside.hook("Operands.close", site);
        String body = !site.isResultUsed ? "{" + call + ";" + close + ");}"
                : effect != Effect.CHANGE ? close + "," + call + ")"
                : "fillscope.Operands.first(" + call + "," + close + "))";
        unit.edits.replace(unit.start(reference), unit.end(reference),
                "(" + String.join(",", parameters) + ")->" + body);
    }
}
