// A lint rule. It goes by types, since only they tell `iterator.map()` from `array.map()`.
import { browsersWithout, compat } from '../support/browser-compat.js';

const featureOf = (name) =>
  compat.api[name] ?? compat.javascript.builtins[name] ?? compat.api.Window[name];

/** TypeScript's name for an interface, as the compatibility data has it. */
const ownName = (name) =>
  name.replace(/^Readonly(?=Array|Map|Set)|Constructor$/, '').replace('IteratorObject', 'Iterator');

const lineage = (type) =>
  type.isUnionOrIntersection()
    ? type.types.flatMap(lineage)
    : [type, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];

export const supportedApis = {
  meta: {
    type: 'problem',
    messages: { missing: '{{name}} is missing in {{browsers}}.' },
  },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();

    const isBuiltIn = (file) =>
      services.program.isSourceFileDefaultLibrary(file) || /@types.node/.test(file.fileName);

    function report(node, name, feature) {
      const browsers = browsersWithout(feature).join(', ');
      if (browsers) context.report({ node, messageId: 'missing', data: { name, browsers } });
    }

    function checkMember(node, receiver, member) {
      const type = checker.getApparentType(receiver.getNonNullableType());
      const [declaration] = type.getProperty(member)?.declarations ?? [];
      const file = declaration?.getSourceFile();
      if (!file || !isBuiltIn(file)) return;
      // A static member of the DOM is declared in the type of a variable, and has a suffix.
      const variable = declaration.parent.parent?.name?.text;
      const candidates = [
        ...(variable ? [[variable, `${member}_static`]] : []),
        // A mixin's members are listed under the interfaces that include it.
        ...[declaration.parent.name?.text, ...lineage(type).map(({ symbol }) => symbol?.name)]
          .filter(Boolean)
          .map((name) => [ownName(name), member]),
      ];
      const [owner, key] = candidates.find(([name, key]) => featureOf(name)?.[key]?.__compat) ?? [];
      if (owner) report(node, `${owner}.${member}`, featureOf(owner)[key]);
      else if (file === declaration.parent) report(node, member, featureOf(member));
    }

    return {
      'MemberExpression[computed=false]': ({ object, property }) =>
        checkMember(property, services.getTypeAtLocation(object), property.name),
      'ObjectPattern > Property[computed=false][key.name]': ({ parent, key }) =>
        checkMember(key, services.getTypeAtLocation(parent), key.name),
      'ForOfStatement[await=true]'({ right }) {
        const name = services.getTypeAtLocation(right).getNonNullableType().symbol?.name;
        report(right, `for await of a ${name}`, featureOf(name)?.['@@asyncIterator']);
      },
      Program() {
        const { variables, through } = context.sourceCode.scopeManager.globalScope;
        const references = [...variables.flatMap(({ references }) => references), ...through];
        for (const { identifier, isValueReference } of references) {
          const { name, parent } = identifier;
          if (isValueReference && parent.type !== 'TSTypeQuery')
            report(identifier, name, featureOf(name));
        }
      },
    };
  },
};
