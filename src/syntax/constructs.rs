//! The questions that can be asked of a node in any language. Each table says what answers them.

/// What a node is, as in `Construct::Loop.matches(node)`. It may be several.
#[derive(Clone, Copy, PartialEq)]
pub enum Construct {
    Comment,
    StringLiteral,
    /// A named part of a string that is not its contents.
    Quote,
    NumberLiteral,
    Identifier,
    /// Also that of a member or a type.
    AnyName,
    /// A name where it is declared.
    BoundName,
    /// C's `b` in `a.b`.
    Member,
    /// JavaScript's `{ a }`.
    Shorthand,

    /// The block of a function, a loop or a branch.
    Body,
    /// The other lists of statements: a file, and a `case`.
    StatementList,
    /// What a variable that is declared in it ends with, besides a function or a class.
    Scope,
    Statement,
    ExpressionStatement,
    Loop,
    If,
    Else,
    /// Any of Python's parts of a statement that hold a block.
    Clause,
    Return,
    BreakOrContinue,
    /// `yield` or `await`.
    Pause,
    Deletion,
    Import,
    /// What must stay at the top of a file.
    Preamble,
    MacroBody,

    /// With `=`, and in C and Java also with `+=`.
    Assignment,
    CompoundAssignment,
    Increment,
    /// The `a, b` of `a, b = b, a`.
    Unpacking,
    Call,
    Creation,
    ArgumentList,
    KeywordArgument,
    Spread,
    MethodReference,
    Subscript,
    /// C's `&a` and `*a`.
    PointerOperation,
    BinaryOperation,
    /// Python's, which may be a chain.
    Comparison,
    /// Python's `and` and `or`.
    Logic,
    Negation,
    Parenthesized,
    /// The `a.b` of any object.
    Selection,
    Conditional,
    InitializerList,
    /// A list or a tuple that is written out.
    Sequence,
    /// The `[n]` of Java's `new int[n]`.
    Size,

    Definition,
    Lambda,
    Constructor,
    Decorated,
    ParameterList,
    /// What holds methods, where that is no `ClassBody`.
    Class,
    ClassBody,
    Modifier,

    /// C's, outside a class.
    Declaration,
    /// One whose children are all declarators.
    DeclaratorList,
    /// JavaScript's `var`.
    FunctionWideDeclaration,
    /// What binds the names that its children bind.
    Pattern,
    Global,
    Nonlocal,
    ArrayDeclarator,
    FunctionDeclarator,
    /// That of a pointer or a reference.
    IndirectDeclarator,
    NumberType,
    TrailingReturnType,
}

/// A child by what it does for its parent, as in `Part::Left.of(assignment)`.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Name,
    Body,
    Type,
    Left,
    Right,
    Value,
    Operator,
    Condition,
    Consequence,
    Alternative,
    /// What a call calls. Java has a `Receiver` and a `Name` in its place.
    Called,
    Arguments,
    /// The `a` of `a.b` or `a::b`.
    Receiver,
    /// The `b` of `a.b` or `a::b`.
    Selected,
    Declarator,
    /// What binds names in a statement.
    Declared,
    /// What binds a name inside a declarator, a parameter or a pattern.
    Bound,
    /// What names the variable that an initialisation or an assignment fills.
    Filled,
    /// A lambda's parameter, which may have no brackets.
    LoneParameter,
    /// The `let` of `for (let a of b)`.
    Keyword,
    Captures,
    /// The `[]` of Java's `int f()[]`.
    Dimensions,
    /// The `i++` of a `for`.
    Update,
    /// The `i` of `a[i]`, or in C++ the `[i]`.
    Index,
    /// The `n` of C's `int a[n]`.
    Size,
    /// The value that a declarator starts with.
    Initial,
}
