package fillscope;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds the program's methods and calls them. What the program throws comes as InvocationTargetException. */
final class Invoker {
    private final List<Class<?>> classes = new ArrayList<>();

    /** A method with arguments that fit it. */
    record Call(Class<?> owner, Method method, Object[] arguments) {
        /** An instance method is called on a new object each time, as on LeetCode. */
        Object make() throws BadCall, InvocationTargetException {
            try {
                return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : newObject(owner), arguments);
            } catch (LinkageError inInitializer) {
                throw new InvocationTargetException(inInitializer);
            } catch (IllegalAccessException error) {
                throw new BadCall(error.getMessage());
            }
        }

        boolean isVoid() {
            return method.getReturnType() == void.class;
        }
    }

    /** @param classNames those that a call may mean, the likeliest first */
    Invoker(Loader loader, List<?> classNames) throws ClassNotFoundException {
        for (Object name : classNames) classes.add(loader.loadClass((String) name));
    }

    /** Null if there is none. */
    Call main(String[] arguments) {
        for (Class<?> type : classes) {
            Call found = null;
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("main") || method.getReturnType() != void.class) continue;
                method.setAccessible(true);
                if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) {
                    return new Call(type, method, new Object[] {arguments});
                }
                if (method.getParameterCount() == 0) found = new Call(type, method, new Object[0]);
            }
            if (found != null) return found;
        }
        return null;
    }

    /** @param className a class's simple name, or "" for any */
    Call find(String className, String name, List<?> arguments) throws BadCall {
        BadCall misfit = null;
        for (Class<?> type : classes) {
            if (!className.isEmpty() && !isNamed(type, className)) continue;
            Method[] methods = type.getDeclaredMethods();
            if (methods.length > 1) Arrays.sort(methods, Comparator.comparing(method -> rank(method, arguments)));
            for (Method method : methods) {
                if (!method.getName().equals(name) || method.isSynthetic()
                        || Modifier.isAbstract(method.getModifiers())) continue;
                try {
                    method.setAccessible(true);
                    return new Call(type, method, fit(method, arguments));
                } catch (BadCall error) {
                    if (misfit == null) misfit = error;
                }
            }
        }
        if (misfit != null) throw misfit;
        throw new BadCall("there is no method " + name + (className.isEmpty() ? "" : " in a class " + className));
    }

    private static boolean isNamed(Class<?> type, String name) {
        return ("." + type.getName().replace('$', '.')).endsWith("." + name);
    }

    /** Of several with one name, a public one comes first, and a private one last. The JVM has no set order. */
    private static int rank(Method method, List<?> arguments) {
        int rank = method.getParameterCount() == arguments.size() ? 0 : 8;
        if (!Modifier.isPublic(method.getModifiers())) rank += Modifier.isPrivate(method.getModifiers()) ? 4 : 2;
        boolean takesLetters = false;
        for (Class<?> type : method.getParameterTypes()) takesLetters |= type == char[][].class;
        return takesLetters ? rank + 1 : rank;
    }

    private static Object[] fit(Method method, List<?> arguments) throws BadCall {
        Type[] types = method.getGenericParameterTypes();
        try {
            if (types.length != arguments.size()) {
                String noun = arguments.size() == 1 ? " argument" : " arguments";
                throw new BadCall("the call has " + arguments.size() + noun);
            }
            Object[] values = new Object[types.length];
            for (int index = 0; index < types.length; index++) {
                values[index] = Conversion.of(arguments.get(index), types[index]);
            }
            return values;
        } catch (BadCall error) {
            String declared = Arrays.stream(types).map(Conversion::nameOf).collect(Collectors.joining(", "));
            throw new BadCall(method.getName() + " takes (" + declared + "), and " + error.getMessage());
        }
    }

    private static Object newObject(Class<?> type) throws BadCall, InvocationTargetException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        try {
            Constructor<?> maker = isInner ? type.getDeclaredConstructor(type.getDeclaringClass())
                    : type.getDeclaredConstructor();
            maker.setAccessible(true);
            return isInner ? maker.newInstance(newObject(type.getDeclaringClass())) : maker.newInstance();
        } catch (NoSuchMethodException | InstantiationException | IllegalAccessException error) {
            throw new BadCall(type.getSimpleName() + " cannot be made without arguments");
        }
    }
}
