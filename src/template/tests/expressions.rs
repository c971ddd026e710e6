use super::assert_says;
use crate::template::{functions, trial};

/// An expression, and its value as JSON.
const VALUES: &[(&str, &str)] = &[
    ("[[not evaluated]", r#""[not evaluated]""#),
    (" [add(1, 2)]", r#"" [add(1, 2)]""#),
    ("[ TOUPPER ( 'it''s' ) ]", r#""IT'S""#),
    ("[toLower(trim('  ÀB '))]", r#""àb""#),
    ("[concat('pool', 2, true())]", r#""pool2True""#),
    ("[concat(array('a'), createArray(1, null()))]", r#"["a",1,null]"#),
    (
        "[format('{0:D3}|{1,-3}|{2:N1}|{{{3:x}}}|{0:#.00}', 7, 'a', 12345, 255)]",
        r#""007|a  |12,345.0|{ff}|7.00""#,
    ),
    ("[format('{0}', createObject('a', createArray('b')))]", r#""{'a':['b']}""#),
    ("[substring('a🙂bc', 3)]", r#""bc""#),
    ("[createArray(length('🙂'), indexOf('🙂Ab', 'aB'), lastIndexOf(range(0, 3), 9))]", "[2,2,-1]"),
    (
        "[createArray(startsWith('Node', 'no'), endsWith('Node', 'DE'), contains('Node', 'no'))]",
        "[true,true,false]",
    ),
    (
        "[createArray(like('aks-dev-1', 'AKS-*-*'), like('aks', 'a*ks*s'), like('aks', 'ak'))]",
        "[true,false,false]",
    ),
    ("[split(replace('a_b::c', '_', ':'), createArray('::', ':'))]", r#"["a","b","c"]"#),
    ("[join(createArray(padLeft(4, 3, '0'), false()), '-')]", r#""004-False""#),
    (
        "[createArray(first('xy'), last(createArray()), take('abc', 9), skip(range(5, 3), 2))]",
        r#"["x",null,"abc",[7]]"#,
    ),
    (
        "[createArray(indexFromEnd(range(1, 3), 1), tryIndexFromEnd(range(1, 3), 4), empty(null()))]",
        "[3,null,true]",
    ),
    ("[union(json('{a: {x: 1}, b: 1}'), json('{A: {y: 2}, b: null}'))]", r#"{"A":{"x":1,"y":2},"b":1}"#),
    ("[distinct(flatten(json('[[1, {a: 1, b: 2}], [1.0, {b: 2, a: 1}]]')))]", r#"[1,{"a":1,"b":2}]"#),
    ("[intersection(range(0, 4), createArray(3, 1))]", "[1,3]"),
    ("[shallowMerge(json('[{a: {x: 1}}, {a: {y: 2}}]'))]", r#"{"a":{"y":2}}"#),
    (
        "[createArray(objectKeys(json('{b: 1, A: 2}')), items(json('{k: 1}')))]",
        r#"[["A","b"],[{"key":"k","value":1}]]"#,
    ),
    ("[coalesce(tryGet(json('{a: 1}'), 'b', 'c'), json('{a: [5]}').A[0])]", "5"),
    ("[if(and(not(false()), or(bool('TRUE'), fail('lazy'))), 'yes', unknown())]", r#""yes""#),
    (
        "[createArray(less('a', 'B'), greater('A', 'a'), lessOrEquals(2, 1), greaterOrEquals(float('2.5'), 2))]",
        "[true,true,false,true]",
    ),
    ("[equals(json('{a: 1, b: 2}'), json('{b: 2.0, a: 1}'))]", "true"),
    (
        "[createArray(add(1, 2), sub(1, 2), mul(2, 3), div(-9, 2), mod(-9, 2), min(4, 2), max(range(1, 3)), int(' 8'))]",
        "[3,-1,6,-4,-1,2,3,8]",
    ),
    ("[base64ToJson(base64(string(createObject('é', 1))))]", r#"{"é":1}"#),
    ("[createArray(base64ToString('aGk='), dataUriToString(dataUri('hi')))]", r#"["hi","hi"]"#),
    ("[createArray(uriComponent('a b/~'), uriComponentToString('a+b%2F'))]", r#"["a%20b%2F~","a b/"]"#),
    ("[uri('https://Example.com:443/a/b.json?x', '../c.sh')]", r#""https://example.com/c.sh""#),
    ("[buildUri(parseUri('https://example.com:8443/a?b=c'))]", r#""https://example.com:8443/a?b=c""#),
    ("[uniqueString('a')]", r#""eveiun73364hy""#),
    ("[equals(guid('a', 'b'), guid('a-b'))]", "true"),
    (
        "[map(filter(range(1, 4), lambda('n', 'i', less(lambdaVariables('i'), 2))), lambda('n', mul(lambdaVariables('n'), 10)))]",
        "[10,20]",
    ),
    ("[reduce(range(1, 4), 0, lambda('a', 'b', add(lambdaVariables('a'), lambdaVariables('b'))))]", "10"),
    (
        "[sort(split('bb,a,cc,d', ','), lambda('x', 'y', less(length(lambdaVariables('x')), length(lambdaVariables('y')))))]",
        r#"["a","d","bb","cc"]"#,
    ),
    (
        "[mapValues(groupBy(split('ab,Ac,b', ','), lambda('x', first(lambdaVariables('x')))), lambda('v', length(lambdaVariables('v'))))]",
        r#"{"a":2,"b":1}"#,
    ),
    ("[toObject(array('k'), lambda('x', lambdaVariables('x')), lambda('x', 1))]", r#"{"k":1}"#),
    (
        "[createArray(cidrSubnet('10.0.0.9/16', 20, 2), cidrHost('fd00::/64', 0), parseCidr('10.0.0.0/29').lastUsable)]",
        r#"["10.0.32.0/20","fd00::1","10.0.0.6"]"#,
    ),
    ("[dateTimeAdd('2024-02-01', 'P1MT36H', 'ddd d MMM yyyy h tt')]", r#""Sun 3 Mar 2024 12 PM""#),
    ("[dateTimeFromEpoch(dateTimeToEpoch('2024-02-01T01:00:00+01:00'))]", r#""2024-02-01T00:00:00Z""#),
    (
        "[skip(resourceId('other', 'A.B/c/d/', 'x', 'y'), length(subscription().id))]",
        r#""/resourceGroups/other/providers/A.B/c/x/d/y""#,
    ),
    (
        "[equals(subscriptionResourceId('Microsoft.Resources/resourceGroups', 'demo'), resourceGroup().id)]",
        "true",
    ),
    (
        "[extensionResourceId(tenantResourceId('A.B/c', 'x'), 'D.E/f', 'y')]",
        r#""/providers/A.B/c/x/providers/D.E/f/y""#,
    ),
    (
        "[managementGroupResourceId('m', 'A.B/c', 'x')]",
        r#""/providers/Microsoft.Management/managementGroups/m/providers/A.B/c/x""#,
    ),
    (
        "[createArray(deployment().name, environment().suffixes.storage, tenant().id)]",
        r#"["trial","core.windows.net",""]"#,
    ),
    ("[pickZones('Microsoft.Compute', 'disks', 'eastus', 2, 1)]", r#"["2","3"]"#),
    ("[roleDefinitions('Reader').roleDefinitionId]", r#""Reader""#),
    ("[toLogicalZones('s', 'eastus', toPhysicalZones('s', 'East US', createArray('2')))]", r#"["2"]"#),
    ("[toLogicalZone('s', 'eastus', toPhysicalZone('s', 'eastus', '3'))]", r#""3""#),
    ("[reference(resourceId('A.B/c', 'x'), '2020-01-01').apiVersion]", r#""2020-01-01""#),
    ("[reference('A.B/c/x', '2020-01-01', 'Full').resourceId]", r#""A.B/c/x""#),
    ("[listAnything(resourceId('A.B/c', 'x'), '2020-01-01').action]", r#""listAnything""#),
];

/// An expression, and a part of its error.
const MISTAKES: &[(&str, &str)] = &[
    ("[concat('a']", "expected token 'RightParenthesis' and actual 'EndOfData'"),
    ("[add(1.5, 1)]", "float point numbers are not supported"),
    ("[concat(\"a\")]", "the string character '\"' at position '7' is not expected"),
    ("[lower('A')]", "The template function 'lower' is not valid."),
    (
        "[toLower(1)]",
        "expects its parameter to be of type 'String'. The provided value is of type 'Integer'.",
    ),
    ("[replace('a', 'b')]", "function requires 3 argument(s) while 2 were provided"),
    ("[json('{a: 1}').b]", "property 'b' doesn't exist, available properties are 'a'."),
    ("[range(0, 2)[2]]", "array index '2' is out of bounds"),
    ("[mul(9223372036854775807, 2)]", "overflowed"),
    ("[mod(1, 0)]", "tried to divide by zero"),
    ("[substring('abc', 2, 9223372036854775807)]", "must refer to a location within the string"),
    ("[createObject('a', 1, 'a', 2)]", "were duplicated: a."),
    ("[union(json('{a: []}'), json('{a: 1}'))]", "type mismatch between 'Array' and 'Integer'"),
    ("[filter(array(1), lambda('x', 1))]", "is expected to return a value of type 'Boolean'"),
    ("[resourceId('A.B/c/d', 'x')]", "requires '2' resource name argument(s)"),
    ("[utcNow()]", "can only be used with parameter default value"),
    ("[newGuid()]", "can only be used with parameter default value"),
    ("[copyIndex()]", "can only be used in a resource with copy specified"),
    ("[managementGroup()]", "The deployment metadata 'MANAGEMENTGROUP' is not valid."),
    ("[deployer()]", "The deployment metadata 'DEPLOYER' is not valid."),
    ("[providers('No.Such')]", "The resource namespace 'No.Such' is invalid."),
    ("[parameters(variables('v'))]", "The template variable 'v' is not found."),
    ("[references('loop')]", "could not find template resource or resource copy"),
    ("[resourceInfo('key')]", "could not find template resource or resource copy"),
    (
        "[reference(reference('A.B/c/x', '2020-01-01').id, '2020-01-01')]",
        "'reference' is not expected at this location",
    ),
];

#[test]
fn expressions_have_azures_values() {
    for (expression, value) in VALUES {
        assert_eq!(trial::expression(expression).as_deref(), Ok(*value), "{expression}");
    }
}

#[test]
fn mistakes_are_named_in_azures_words() {
    for (expression, part) in MISTAKES {
        assert_says(&trial::expression(expression).expect_err(expression), part);
    }
}

#[test]
fn every_function_has_a_case() {
    let cases: String = VALUES
        .iter()
        .chain(MISTAKES)
        .map(|(expression, _)| expression.to_lowercase().replace(' ', ""))
        .collect();
    let missing = functions::all()
        .map(|function| function.name)
        .filter(|name| !cases.contains(&format!("{}(", name.to_lowercase())));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
}
