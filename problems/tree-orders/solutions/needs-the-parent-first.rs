//! A bug: it attaches each line to the tree built so far, so a line that comes before its
//! parent's is lost.

use std::collections::HashMap;

/// Each node's left and right child, or `.` for none.
type Tree = HashMap<char, (char, char)>;

#[derive(Default)]
struct Orders {
    preorder: String,
    inorder: String,
    postorder: String,
}

fn visit(tree: &Tree, node: char, orders: &mut Orders) {
    if node == '.' {
        return;
    }
    let (left, right) = tree[&node];
    orders.preorder.push(node);
    visit(tree, left, orders);
    orders.inorder.push(node);
    visit(tree, right, orders);
    orders.postorder.push(node);
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let symbols: Vec<char> = input.split_whitespace().skip(1).flat_map(str::chars).collect();
    let mut tree = Tree::from([('A', ('.', '.'))]);
    for line in symbols.chunks(3) {
        // The bug: the node may join the tree later.
        if !tree.contains_key(&line[0]) {
            continue;
        }
        tree.extend([(line[1], ('.', '.')), (line[2], ('.', '.'))]);
        tree.insert(line[0], (line[1], line[2]));
    }
    let mut orders = Orders::default();
    visit(&tree, 'A', &mut orders);
    println!("{}\n{}\n{}", orders.preorder, orders.inorder, orders.postorder);
}
