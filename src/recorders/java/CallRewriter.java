package fillscope;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Puts hooks around the calls of the JDK that use or change a container. */
final class CallRewriter {
    private final Place place;
    private final Unit unit;
    private final MethodInvocationTree call;
    private final ExecutableElement method;
    private final List<? extends ExpressionTree> arguments;

    private CallRewriter(Place place, ExecutableElement method) {
        this.place = place;
        this.method = method;
        unit = place.unit();
        call = (MethodInvocationTree) place.node();
        arguments = call.getArguments();
    }

    static void rewrite(Place place) {
        if (place.unit().symbol(place.node()) instanceof ExecutableElement method
                && method.getKind() == ElementKind.METHOD && place.unit().isLibrary(method)) {
            new CallRewriter(place, method).rewrite();
        }
    }

    /** A Formatter or an image's buffer keeps the box that it is made with, and writes to it later. */
    static void rewriteNew(Place place, NewClassTree made) {
        Unit unit = place.unit();
        if (!unit.isA(unit.type(made), "java.util.Formatter", "java.awt.image.DataBuffer")) return;
        for (ExpressionTree argument : made.getArguments()) {
            TypeMirror type = unit.type(argument);
            if (type.getKind() == TypeKind.ARRAY || unit.isA(type, "java.lang.Appendable")) {
                unit.wrap(argument, " fillscope.Operands.lose(" + place.frame() + ",", ")");
            }
        }
    }

    private void rewrite() {
        List<TypeMirror> types = new ArrayList<>();
        for (ExpressionTree argument : arguments) types.add(unit.type(argument));
        // The receiver's operation begins first, so it must end last, and its hook must be the outermost.
        if (CallKinds.isStatic(method)) followFirstArgument(types);
        else followReceiver();
        for (int position : CallKinds.exposedArguments(unit, method, types)) {
            ExpressionTree box = arguments.get(position);
            Site site = place.boxSite(box, Effect.CHANGE);
            place.follow(place.hook("Operands.close", site) + ")");
            unit.wrap(box, place.hook("Operands.open", site) + ",", ")");
        }
    }

    private void followFirstArgument(List<TypeMirror> types) {
        Effect effect = CallKinds.onFirstArgument(method, types);
        if (effect == null) return;
        // A list of an array that nothing else holds is a list like any other.
        if (effect == Effect.VIEW && Syntax.bare(arguments.get(0)).getKind() == Tree.Kind.NEW_ARRAY) return;
        Site site = begin(arguments.get(0), effect);
        if (effect != Effect.FILL_RANGE) return;
        for (ExpressionTree index : arguments.subList(1, 3)) {
            unit.wrap(index, place.hook("Operands.index", site) + ",", ")");
        }
    }

    private void followReceiver() {
        ExpressionTree receiver = Syntax.receiverOf(call);
        if (receiver == null || Syntax.lastName(receiver).equals("super")) {
            followOwnObject();
            return;
        }
        Effect effect = CallKinds.onReceiver(unit, method, unit.type(receiver));
        if (effect == null) return;
        if (isAppend(call)) {
            // A chain of appends is one operation.
            if (place.parent() instanceof MemberSelectTree
                    && isAppend(place.path().getParentPath().getParentPath().getLeaf())) return;
            while (isAppend(receiver)) receiver = Syntax.receiverOf((MethodInvocationTree) receiver);
            begin(receiver, effect == Effect.ADD_ALL ? effect : Effect.CHANGE);
            return;
        }
        Site site = begin(receiver, effect);
        if (effect == Effect.CHANGE || effect.givesView()) return;
        int wanted = effect == Effect.COMPUTE || effect == Effect.STORE_AT ? 1 : arguments.size();
        for (int position = 0; position < wanted; position++) {
            boolean isIndex = method.getParameters().get(position).asType().getKind() == TypeKind.INT;
            unit.wrap(arguments.get(position), place.hook(isIndex ? "Operands.index" : "Operands.argument", site) + ",",
                    ")");
        }
    }

    /** Of the JDK's classes that a program may extend, only Point has its fields shown. */
    private void followOwnObject() {
        TypeMirror owner = method.getEnclosingElement().asType();
        if (!unit.isA(owner, "java.awt.geom.Point2D", "java.awt.Dimension")
                || CallKinds.onReceiver(unit, method, owner) == null) return;
        Layout.UNFOLLOWED_CLASSES.add(unit.binaryName(unit.symbol(place.enclosingClass())));
    }

    private boolean isAppend(Tree node) {
        return node instanceof MethodInvocationTree inner && Syntax.receiverOf(inner) != null
                && Syntax.lastName(inner.getMethodSelect()).equals("append")
                && unit.isA(unit.type(Syntax.receiverOf(inner)), "java.lang.StringBuilder", "java.lang.StringBuffer");
    }

    private Site begin(ExpressionTree box, Effect effect) {
        Site site = place.boxSite(box, effect);
        site.isResultUsed = !place.isStatement();
        TypeKind result = method.getReturnType().getKind();
        boolean isResultWanted = result == TypeKind.BOOLEAN || result == TypeKind.INT
                || result != TypeKind.VOID && !result.isPrimitive();
        if (isResultWanted) place.enclose(place.hook("Operands.close", site) + ",", ")");
        else place.follow(place.hook("Operands.close", site) + ")");
        unit.wrap(box, " " + place.hook("Operands.open", site) + ",", ")");
        return site;
    }
}
