// node_modules/preact/dist/preact.mjs
var n, t, r, i, f, u, o, e, l, c, a, s, h = /* @__PURE__ */ Symbol.for("pv"), p = {}, y = [], v = /^m(i|n|o|s|text|space)$/, w = Array.isArray, d = y.slice, _ = Object.assign;
function g(n3) {
  n3 && n3.parentNode && n3.remove();
}
function k(n3, t5, r4) {
  var i4, f5, u4, o5 = {}, e4 = arguments.length;
  for (u4 in t5) u4 == "key" ? i4 = t5[u4] : u4 == "ref" && typeof n3 != "function" ? f5 = t5[u4] : o5[u4] = t5[u4];
  return e4 > 2 && (o5.children = e4 > 3 ? d.call(arguments, 2) : r4), m(n3, o5, i4, f5, null);
}
function m(r4, i4, f5, u4, o5) {
  var e4 = { type: r4, props: i4, key: f5, ref: u4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o5 || ++t, __i: -1, __u: 0 };
  return !o5 && n.vnode && n.vnode(e4), e4;
}
function $(n3) {
  return n3.children;
}
function x(n3, t5) {
  this.props = n3, this.context = t5, this.__g = 0;
}
function S(n3, t5) {
  if (t5 != null) {
    for (var r4; t5 < n3.__k.length; t5++) if ((r4 = n3.__k[t5]) && r4.__e) return r4.__e;
    if (typeof n3.type != "function" || n3.props.__P) return null;
  }
  return n3.__ && S(n3.__, n3.__i + 1);
}
function C(t5) {
  (8 & t5.__g || (t5.__g |= 8, i.push(t5), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t5, r4, e4, l4, c4, a5, s4, p4 = 1; i.length; ) if (n.__k && n.__k(), i.length > p4 && i.sort(o), t5 = i.shift(), p4 = i.length, t5 && 8 & t5.__g && (c4 = t5.__P) && (l4 = (r4 = t5.__v).__e, a5 = [], s4 = [], (e4 = _({ constructor: h }, r4)).__v = r4.__v + 1, n.vnode && n.vnode(e4), N(c4, e4, r4, t5.__n, c4.namespaceURI, 32 & r4.__u ? [l4] : null, a5, l4 || S(r4), 32 & r4.__u, s4), e4.__v = r4.__v, e4.__.__k[e4.__i] = e4, B(a5, e4, s4), r4.__ = r4.__e = null, e4.__e != l4)) for (; (e4 = e4.__) && e4.__c && !e4.props.__P; ) e4.__e = null, e4.__k.some(function(n3) {
      return n3 && (e4.__e = n3.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n3, t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, h4, v4, d4, _5, g4, k4, b3 = i4.__k || y;
  for (w(t5) || (t5 = [t5]), l4 = H(r4, t5, b3, l4, g4 = t5.length), s4 = 0; s4 < g4; s4++) (v4 = r4.__k[s4]) != null && (h4 = ~v4.__i && b3[v4.__i] || p, v4.__i = s4, k4 = N(n3, v4, h4, f5, u4, o5, e4, l4, c4, a5), d4 = v4.__e, (h4.ref != v4.ref || 8 & h4.__u) && (h4.ref && E(h4.ref, null, v4, h4), v4.ref && a5.push(v4.ref, v4.__c || d4, v4)), _5 = _5 || d4, !(4 & v4.__u) || v4.__v && l4 && l4 == h4.__e && typeof v4.type == "function" ? typeof v4.type == "function" && k4 !== void 0 ? l4 = k4 : d4 && (l4 = d4.nextSibling) : l4 = I(v4, l4, n3, !h4.__v), h4.__ && (h4.__ = h4.__e = null), v4.__u &= -21);
  return r4.__e = _5, l4;
}
function H(n3, t5, r4, i4, f5) {
  var u4, o5, e4, l4, c4, a5, s4, p4, y5, v4 = r4.length, d4 = v4, _5 = 0, g4 = 0, k4 = n3.__k = Array(f5);
  for (u4 = 0; u4 < f5; u4++) (o5 = t5[u4]) != null && typeof o5 != "boolean" && typeof o5 != "function" ? (typeof o5 != "object" || o5.constructor === String ? o5 = k4[u4] = m(null, o5) : w(o5) ? o5 = k4[u4] = m($, { children: o5 }) : o5.constructor === h && o5.__b ? o5 = k4[u4] = m(o5.type, o5.props, o5.key, o5.ref, o5.__v) : k4[u4] = o5, l4 = u4 + _5, o5.__ = n3, o5.__b = n3.__b + 1, e4 = null, ~(c4 = o5.__i = A(o5, r4, l4, d4)) && (d4--, (e4 = r4[c4]) && (e4.__u |= 2)), e4 && e4.__v ? (o5.__u |= 16, c4 == l4 - 1 ? _5-- : c4 == l4 + 1 ? _5++ : c4 != l4 && (c4 > l4 ? _5-- : _5++, g4 = 1)) : (~c4 || (f5 > v4 ? _5-- : f5 < v4 && _5++), typeof o5.type != "function" && (o5.__u |= 4))) : k4[u4] = null;
  if (g4) {
    for (a5 = [], s4 = [], u4 = 0; u4 < f5; u4++) if ((o5 = k4[u4]) && 16 & o5.__u) {
      for (_5 = 0, p4 = a5.length; _5 < p4; ) a5[y5 = _5 + p4 >> 1] < o5.__i ? _5 = y5 + 1 : p4 = y5;
      a5[_5] = o5.__i, s4[u4] = _5 + 1;
    }
    for (_5 = a5.length; u4--; ) s4[u4] && (s4[u4] == _5 ? _5-- : k4[u4].__u |= 4);
  }
  if (d4) for (u4 = 0; u4 < v4; u4++) !(e4 = r4[u4]) || 2 & e4.__u || (e4.__e == i4 && (i4 = S(e4)), F(e4, e4));
  return i4;
}
function I(n3, t5, r4, i4) {
  var f5, u4, o5, e4, l4;
  if (typeof n3.type == "function") {
    if (n3.props.__P) return t5;
    if (f5 = n3.__k) for (u4 = 0; u4 < f5.length; u4++) (o5 = f5[u4]) && (o5.__ = n3, t5 = I(o5, t5, r4, !1));
    return t5;
  }
  for (t5 && !t5.parentNode && (t5 = S(n3)) && !t5.parentNode && (t5 = null), e4 = n3.__e, l4 = t5; l4 && l4.nodeType == 8; ) l4 = l4.nextSibling;
  for (e4 != l4 && (!i4 && r4.moveBefore && e4.parentNode ? r4.moveBefore(e4, t5) : r4.insertBefore(e4, t5 || null)), t5 = e4; (t5 = t5 && t5.nextSibling) && t5.nodeType == 8 && !t5.data.startsWith("$s"); ) ;
  return t5;
}
function A(n3, t5, r4, i4) {
  var f5, u4 = n3.key, o5 = n3.type, e4 = t5[r4], l4 = e4 && !(2 & e4.__u);
  if (e4 === null && u4 == null || l4 && u4 == e4.key && o5 == e4.type) return r4;
  if (i4 > (l4 ? 1 : 0)) {
    for (f5 = r4 - 1; f5 >= 0; f5--) if ((e4 = t5[f5]) && !(2 & e4.__u) && u4 == e4.key && o5 == e4.type) return f5;
    for (f5 = r4 + 1; f5 < t5.length; f5++) if ((e4 = t5[f5]) && !(2 & e4.__u) && u4 == e4.key && o5 == e4.type) return f5;
  }
  return -1;
}
function O(n3, t5, r4) {
  r4 == null && (r4 = ""), t5[0] == "-" ? n3.setProperty(t5, r4) : n3[t5] = r4;
}
function P(n3, t5, r4, i4, f5) {
  var u4, o5;
  if (t5 == "style") if (typeof r4 == "string") n3.style.cssText = r4;
  else {
    if (typeof i4 == "string" && (n3.style.cssText = i4 = ""), i4) for (t5 in i4) r4 && t5 in r4 || O(n3.style, t5);
    if (r4) for (t5 in r4) i4 && r4[t5] === i4[t5] || O(n3.style, t5, r4[t5]);
  }
  else if (t5[0] == "o" && t5[1] == "n") typeof r4 != "function" && (r4 = null), (n3.__e || (n3.__e = {}))[t5] = r4, r4 && typeof i4 == "function" || (o5 = a[t5] || (a[t5] = T(t5)), (n3.__a || (n3.__a = {}))[t5] = c, u4 = t5 != (t5 = t5.replace(l, "$1")), (t5 = t5.slice(2))[0] < "a" && (t5 = t5.toLowerCase()), r4 ? n3.addEventListener(t5, o5, u4) : n3.removeEventListener(t5, o5, u4));
  else {
    if (f5 == "http://www.w3.org/2000/svg") t5 = t5.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if (t5 != "width" && t5 != "height" && t5 != "href" && t5 != "list" && t5 != "form" && t5 != "tabIndex" && t5 != "download" && t5 != "rowSpan" && t5 != "colSpan" && t5 != "role" && t5 != "popover" && t5 in n3) try {
      return void (n3[t5] = r4 ?? "");
    } catch {
    }
    if (typeof r4 == "function") return;
    r4 == null || r4 === !1 && t5[4] != "-" ? n3.removeAttribute(t5) : n3.setAttribute(t5, t5 == "popover" && r4 == 1 ? "" : r4);
  }
}
function T(t5) {
  return function(r4) {
    var i4 = this.__e;
    if (i4) {
      if (i4 = i4[t5], r4[e] == null) r4[e] = c++;
      else if (r4[e] < this.__a[t5]) return;
      return i4(n.event ? n.event(r4) : r4);
    }
  };
}
function N(t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, p4, v4, w4, d4, k4, b3, m5, M, C4, j5, H2, I2, q2, A4, O4, P4, T3, N2 = r4.type;
  if (r4.constructor !== h) return null;
  128 & i4.__u && (c4 = 32 & i4.__u, s4 = i4.__c.__z) && (r4.__u |= c4, p4 = o5 = [], s4.nodeType == 8 ? l4 = V(s4, o5) : o5.push(s4), l4 = o5[0] || l4), (s4 = n.__b) && s4(r4);
  n: if (typeof N2 == "function") {
    v4 = e4.length;
    try {
      if (m5 = r4.props, M = (s4 = N2.prototype) && s4.render, C4 = (s4 = N2.contextType) && f5[s4.__c], j5 = s4 ? C4 ? C4.props.value : s4.__ : f5, (w4 = i4.__c) ? (r4.__c = w4, 2 & w4.__g && (w4.__g |= 1)) : (M ? r4.__c = w4 = new N2(m5, j5) : (r4.__c = w4 = new x(m5, j5), w4.constructor = N2, w4.render = G), C4 && C4.sub(w4), w4.state || (w4.state = {}), w4.__n = f5, w4.__g |= 8, w4.__h = [], w4.__k = []), M && (w4.__s || (w4.__s = w4.state), N2.getDerivedStateFromProps && (w4.__s == w4.state && (w4.__s = _({}, w4.__s)), _(w4.__s, N2.getDerivedStateFromProps(m5, w4.__s)))), d4 = w4.props, k4 = w4.state, w4.__v = r4, i4.__c) {
        if (m5 !== d4 && M && !N2.getDerivedStateFromProps && w4.componentWillReceiveProps && w4.componentWillReceiveProps(m5, j5), r4.__v == i4.__v && !(8 & w4.__g) || !(4 & w4.__g) && w4.shouldComponentUpdate && w4.shouldComponentUpdate(m5, w4.__s, j5) === !1) {
          r4.__v != i4.__v && (w4.props = m5, w4.state = w4.__s, w4.__g &= -9), r4.__e = i4.__e, r4.__k = i4.__k, r4.__k.some(function(n3) {
            n3 && (n3.__ = r4);
          }), y.push.apply(w4.__h, w4.__k), w4.__k = [], w4.__h.length && e4.push(w4), l4 = S(i4);
          break n;
        }
        w4.componentWillUpdate && w4.componentWillUpdate(m5, w4.__s, j5), M && w4.componentDidUpdate && w4.__h.push(function() {
          w4.componentDidUpdate(d4, k4, b3);
        });
      } else M && !N2.getDerivedStateFromProps && w4.componentWillMount && w4.componentWillMount(), M && w4.componentDidMount && w4.__h.push(w4.componentDidMount);
      w4.context = j5, w4.props = m5, w4.__P = t5, w4.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do
        w4.__g &= -9, H2 && H2(r4), s4 = w4.render(w4.props, w4.state = w4.__s, w4.context);
      while (8 & w4.__g && --I2);
      M && (y.push.apply(w4.__h, w4.__k), w4.__k = []), w4.state = w4.__s, w4.getChildContext && (f5 = _({}, f5, w4.getChildContext())), M && i4.__c && w4.getSnapshotBeforeUpdate && (b3 = w4.getSnapshotBeforeUpdate(d4, k4)), q2 = s4 && s4.type === $ && s4.key == null ? s4.props.children : s4, m5.__P && (s4 = l4, u4 = (t5 = m5.__P).namespaceURI, c4 = o5 = null, i4.props && i4.props.__P != t5 && (i4.__k.some(function(n3) {
        n3 && F(n3, n3);
      }), i4.__k = null), l4 = i4.__k && S(i4, 0)), l4 = L(t5, q2, r4, i4, f5, u4, o5, e4, l4, c4, a5), m5.__P && (r4.__e = null, l4 = s4), r4.__u &= -161, p4 && p4.some(g), w4.__h.length && e4.push(w4), 1 & w4.__g && (w4.__g &= -4);
    } catch (t6) {
      if (e4.length = v4, r4.__v = null, c4 || o5) if (t6 && t6.then) {
        if (r4.__u |= 128 | c4, o5) {
          for (~(P4 = o5.indexOf(l4 || void 0)) || (P4 = o5.length); (T3 = o5[P4 - 1]) && T3.nodeType == 8; ) P4--;
          for (; P4 < o5.length; P4++) if (T3 = o5[P4]) if (o5[P4] = null, A4) {
            if (T3 == O4) break;
          } else {
            if (T3.nodeType != 8) break;
            T3.data.startsWith("$s") && (O4 = V(A4 = T3));
          }
        }
        if (!A4) {
          for (; l4 && l4.nodeType == 8 && l4.nextSibling; ) l4 = l4.nextSibling;
          A4 = l4;
        }
        (s4 = V(A4 = r4.__c.__z || (r4.__c.__z = A4))) ? (r4.__e = A4, l4 = s4) : r4.__e = l4, l4 = l4 && l4.nextSibling;
      } else o5 && o5.some(g);
      else r4.__e = i4.__e;
      r4.__k || (r4.__k = i4.__k || []), r4.__k.some(function(n3) {
        n3 && (n3.__ = r4);
      }), t6 && t6.then || z(r4), (s4 = i4.__c) && s4.__v != r4 && ((r4.__c = s4).__v = r4), n.__e(t6, r4, i4);
    }
  } else l4 = r4.__e = D(i4.__e, r4, i4, f5, u4, o5, e4, c4, a5, t5);
  return (s4 = n.diffed) && s4(r4), l4;
}
function V(n3, t5) {
  if (n3 && n3.nodeType == 8 && n3.data.startsWith("$s")) for (var r4 = 1; n3 = n3.nextSibling; ) {
    if (n3.nodeType == 8) {
      if (n3.data.startsWith("$s")) r4++;
      else if (n3.data.startsWith("/$s") && !--r4) return n3;
    }
    t5 && t5.push(n3);
  }
}
function z(n3) {
  n3 && (n3.__c && (n3.__c.__g |= 4), n3.__k && n3.__k.some(z));
}
function B(t5, r4, i4) {
  for (var f5 = 0; f5 < i4.length; ) E(i4[f5++], i4[f5++], i4[f5++]);
  n.__c && n.__c(r4, t5), t5.some(function(r5) {
    try {
      t5 = r5.__h, r5.__h = [], t5.some(function(n3) {
        n3.call(r5);
      });
    } catch (t6) {
      n.__e(t6, r5.__v);
    }
  });
}
function D(t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, h4, y5, w4, _5, k4, b3, m5, M = i4.props || p, $2 = r4.props, x4 = r4.type;
  if (x4 == "svg" ? u4 = "http://www.w3.org/2000/svg" : x4 == "math" ? u4 = "http://www.w3.org/1998/Math/MathML" : u4 || (u4 = "http://www.w3.org/1999/xhtml"), o5) {
    for (s4 = 0; s4 < o5.length; s4++) if ((_5 = o5[s4]) && (x4 ? _5.localName == x4 : _5.nodeType == 3)) {
      t5 = _5, o5[s4] = null;
      break;
    }
  }
  if (!t5) {
    if (m5 = a5.ownerDocument || document, !x4) return m5.createTextNode($2);
    t5 = m5.createElementNS(u4, x4, $2.is ? $2 : a5), l4 && (n.__m && n.__m(r4, o5), l4 = !1), o5 = null;
  }
  if (x4) {
    if (a5 = x4 == "template" && t5.content || t5, o5 = x4 == "textarea" && $2.defaultValue != null ? null : o5 && d.call(a5.childNodes), !l4 && o5) for (M = {}, s4 = 0; s4 < t5.attributes.length; s4++) M[(_5 = t5.attributes[s4]).name] = _5.value;
    for (s4 in M) _5 = M[s4], s4 == "dangerouslySetInnerHTML" ? y5 = _5 : s4 == "children" || s4 in $2 || s4 == "value" && "defaultValue" in $2 || s4 == "checked" && "defaultChecked" in $2 || P(t5, s4, null, _5, u4);
    for (s4 in $2) _5 = $2[s4], s4 == "children" ? w4 = _5 : s4 == "dangerouslySetInnerHTML" ? h4 = _5 : s4 == "value" ? k4 = _5 : s4 == "checked" ? b3 = _5 : l4 && typeof _5 != "function" || M[s4] === _5 || P(t5, s4, _5, M[s4], u4);
    h4 ? (l4 || y5 && (h4.__html == y5.__html || h4.__html == t5.innerHTML) || (t5.innerHTML = h4.__html), r4.__k = []) : (y5 && (t5.textContent = ""), (x4 == "foreignObject" || u4 == "http://www.w3.org/1998/Math/MathML" && v.test(x4)) && (u4 = "http://www.w3.org/1999/xhtml"), L(a5, w4, r4, i4, f5, u4, o5, e4, o5 ? o5[0] : i4.__k && S(i4, 0), l4, c4), o5 && o5.some(g)), l4 && x4 != "textarea" || (s4 = "value", x4 == "progress" && k4 == null ? t5.removeAttribute(s4) : k4 == null || k4 === t5[s4] && (x4 != "progress" || k4) || P(t5, s4, k4, M[s4], u4), s4 = "checked", b3 != null && b3 != t5[s4] && P(t5, s4, b3, M[s4], u4));
  } else M === $2 || l4 && t5.data == $2 || (t5.data = $2);
  return t5;
}
function E(t5, r4, i4, f5) {
  try {
    typeof t5 == "function" ? r4 ? r4.__x = t5(r4) || 1 : f5 && (f5 = f5.__c || f5.__e) && (r4 = f5.__x) && (f5.__x = null, typeof r4 == "function" ? r4() : t5(null)) : t5.current = r4;
  } catch (t6) {
    n.__e(t6, i4);
  }
}
function F(t5, r4, i4) {
  var f5, u4, o5, e4;
  if (n.unmount && n.unmount(t5), !(f5 = t5.ref) || f5.current && f5.current != t5.__e || E(f5, null, r4, t5), f5 = t5.__c) {
    if (f5.componentWillUnmount) try {
      f5.componentWillUnmount();
    } catch (t6) {
      n.__e(t6, r4);
    }
    f5.__P = f5.__n = null;
  }
  if (f5 = t5.__k) for (e4 = 0; e4 < f5.length; e4++) f5[e4] && F(f5[e4], r4, typeof t5.type != "function" || i4 && !t5.props.__P);
  i4 || ((f5 = t5.__c) && (f5 = f5.__z) && (u4 = V(f5, o5 = [])) && (f5 == t5.__e && o5.some(g), g(u4), g(f5)), g(t5.__e)), t5.__e = t5.__c = t5.__ = null;
}
function G(n3, t5, r4) {
  return this.constructor(n3, r4);
}
function J(t5, r4) {
  var i4, f5, u4, o5;
  n.__ && n.__(t5, r4), r4.nodeType == 9 && (r4 = r4.documentElement), f5 = (i4 = t5 && 32 & t5.__u) ? null : r4.__k, r4.__k = m($, { children: [t5] }), u4 = [], o5 = [], N(r4, r4.__k, f5 || p, p, r4.namespaceURI, f5 ? null : r4.firstChild ? d.call(r4.childNodes) : null, u4, f5 ? f5.__e : r4.firstChild, i4, o5), B(u4, r4.__k, o5), r4.__k.props.children = null;
}
n = { __e: function(n3, t5, r4, i4) {
  for (var f5, o5, e4; t5 = t5.__; ) if ((f5 = t5.__c) && (t5 = f5.__v) && !(1 & f5.__g)) {
    f5.__g |= 4;
    try {
      if ((e4 = (o5 = f5.constructor) && o5.getDerivedStateFromError) && f5.setState(o5.getDerivedStateFromError(n3)), f5.componentDidCatch && (f5.componentDidCatch(n3, i4 || {}), e4 = 1), e4 && 8 & f5.__g) return void (f5.__g |= 2);
    } catch (t6) {
      n3 = t6;
    }
  }
  throw u = 0, n3;
} }, t = 0, r = function(n3) {
  return n3 != null && n3.constructor === h;
}, x.prototype.setState = function(n3, t5) {
  var r4 = this.__s;
  r4 && r4 != this.state || (r4 = this.__s = _({}, this.state)), typeof n3 == "function" && (n3 = n3(_({}, r4), this.props)), n3 && (_(r4, n3), this.__v && (t5 && this.__k.push(t5), C(this)));
}, x.prototype.forceUpdate = function(n3) {
  this.__v && (this.__g |= 4, n3 && this.__h.push(n3), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n3, t5) {
  return n3.__v.__b - t5.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// client/src/i18n/languages.ts
var _a, root = (_a = globalThis.document) == null ? void 0 : _a.documentElement, LANGUAGE = (root == null ? void 0 : root.lang) ?? "en", RIGHT_TO_LEFT = (root == null ? void 0 : root.dir) === "rtl", names = {};
function setLanguages(namesByCode) {
  names = namesByCode;
}
var languages = () => Object.keys(names), languageName = (code4) => names[code4] ?? code4;
function switchLanguage(code4) {
  let address = new URL(location.href);
  address.searchParams.set("lang", code4), location.replace(address);
}
function tidyAddress() {
  let address = new URL(location.href);
  !address.searchParams.has("lang") || address.searchParams.has("tv") || (address.searchParams.delete("lang"), history.replaceState(history.state, "", address));
}

// node_modules/@formatjs/fast-memoize/index.js
var apply = Reflect.apply, bind = Function.prototype.bind, slice = Array.prototype.slice, stringify = JSON.stringify, create = Object.create, defineProperty = Object.defineProperty, setPrototypeOf = Object.setPrototypeOf;
function memoize(fn, options) {
  let cache = options && options.cache ? options.cache : cacheDefault, serializer = options && options.serializer ? options.serializer : serializerDefault;
  return (options && options.strategy ? options.strategy : strategyDefault)(fn, {
    cache,
    serializer
  });
}
function isPrimitive(value) {
  return value == null || typeof value == "number" || typeof value == "boolean";
}
function monadic(fn, cache, serializer, arg) {
  let cacheKey = isPrimitive(arg) ? arg : serializer(arg), computedValue = cache.get(cacheKey);
  return typeof computedValue > "u" && (computedValue = apply(fn, this, [arg]), cache.set(cacheKey, computedValue)), computedValue;
}
function variadic(fn, cache, serializer) {
  let args = apply(slice, arguments, [3]);
  serializer === serializerDefault && setPrototypeOf(args, null);
  let cacheKey = serializer(args), computedValue = cache.get(cacheKey);
  return typeof computedValue > "u" && (computedValue = apply(fn, this, args), cache.set(cacheKey, computedValue)), computedValue;
}
function assemble(fn, context2, strategy, cache, serialize) {
  return apply(bind, strategy, [
    context2,
    fn,
    cache,
    serialize
  ]);
}
function strategyDefault(fn, options) {
  let strategy = fn.length === 1 ? monadic : variadic;
  return assemble(fn, this, strategy, options.cache.create(), options.serializer);
}
function strategyVariadic(fn, options) {
  return assemble(fn, this, variadic, options.cache.create(), options.serializer);
}
function strategyMonadic(fn, options) {
  return assemble(fn, this, monadic, options.cache.create(), options.serializer);
}
var serializerDefault = function() {
  return setPrototypeOf(arguments, null), stringify(arguments);
}, ObjectWithoutPrototypeCache = class {
  constructor() {
    defineProperty(this, "cache", {
      __proto__: null,
      value: create(null),
      writable: !0,
      enumerable: !0,
      configurable: !0
    });
  }
  get(key3) {
    return this.cache[key3];
  }
  set(key3, value) {
    this.cache[key3] = value;
  }
}, cacheDefault = { create: function() {
  return new ObjectWithoutPrototypeCache();
} }, strategies = {
  variadic: strategyVariadic,
  monadic: strategyMonadic
};

// node_modules/@formatjs/icu-skeleton-parser/index.js
var DATE_TIME_REGEX = /(?:[Eec]{1,6}|G{1,5}|[Qq]{1,5}|(?:[yYur]+|U{1,5})|[ML]{1,5}|d{1,2}|D{1,3}|F{1}|[abB]{1,5}|[hkHK]{1,2}|w{1,2}|W{1}|m{1,2}|s{1,2}|[zZOvVxX]{1,4})(?=([^']*'[^']*')*[^']*$)/g;
function parseDateTimeSkeleton(skeleton) {
  let result = {};
  return skeleton.replace(DATE_TIME_REGEX, (match) => {
    let len = match.length;
    switch (match[0]) {
      case "G":
        result.era = len === 4 ? "long" : len === 5 ? "narrow" : "short";
        break;
      case "y":
        result.year = len === 2 ? "2-digit" : "numeric";
        break;
      case "Y":
      case "u":
      case "U":
      case "r":
        throw new RangeError("`Y/u/U/r` (year) patterns are not supported, use `y` instead");
      case "q":
      case "Q":
        throw new RangeError("`q/Q` (quarter) patterns are not supported");
      case "M":
      case "L":
        result.month = [
          "numeric",
          "2-digit",
          "short",
          "long",
          "narrow"
        ][len - 1];
        break;
      case "w":
      case "W":
        throw new RangeError("`w/W` (week) patterns are not supported");
      case "d":
        result.day = ["numeric", "2-digit"][len - 1];
        break;
      case "D":
      case "F":
      case "g":
        throw new RangeError("`D/F/g` (day) patterns are not supported, use `d` instead");
      case "E":
        result.weekday = len === 4 ? "long" : len === 5 ? "narrow" : "short";
        break;
      case "e":
        if (len < 4) throw new RangeError("`e..eee` (weekday) patterns are not supported");
        result.weekday = [
          "short",
          "long",
          "narrow",
          "short"
        ][len - 3];
        break;
      case "c":
        if (len < 4) throw new RangeError("`c..ccc` (weekday) patterns are not supported");
        result.weekday = [
          "short",
          "long",
          "narrow",
          "short"
        ][len - 3];
        break;
      case "a":
        result.hour12 = !0;
        break;
      case "b":
      case "B":
        throw new RangeError("`b/B` (period) patterns are not supported, use `a` instead");
      case "h":
        result.hourCycle = "h12", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "H":
        result.hourCycle = "h23", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "K":
        result.hourCycle = "h11", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "k":
        result.hourCycle = "h24", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "j":
      case "J":
      case "C":
        throw new RangeError("`j/J/C` (hour) patterns are not supported, use `h/H/K/k` instead");
      case "m":
        result.minute = ["numeric", "2-digit"][len - 1];
        break;
      case "s":
        result.second = ["numeric", "2-digit"][len - 1];
        break;
      case "S":
      case "A":
        throw new RangeError("`S/A` (second) patterns are not supported, use `s` instead");
      case "z":
        result.timeZoneName = len < 4 ? "short" : "long";
        break;
      case "Z":
      case "O":
      case "v":
      case "V":
      case "X":
      case "x":
        throw new RangeError("`Z/O/v/V/X/x` (timeZone) patterns are not supported, use `z` instead");
    }
    return "";
  }), result;
}
var WHITE_SPACE_REGEX = /[\t-\r \x85\u200E\u200F\u2028\u2029]/i;
function parseNumberSkeletonFromString(skeleton) {
  if (skeleton.length === 0) throw new Error("Number skeleton cannot be empty");
  let stringTokens = skeleton.split(WHITE_SPACE_REGEX).filter((x4) => x4.length > 0), tokens = [];
  for (let stringToken of stringTokens) {
    let stemAndOptions = stringToken.split("/");
    if (stemAndOptions.length === 0) throw new Error("Invalid number skeleton");
    let [stem, ...options] = stemAndOptions;
    for (let option of options) if (option.length === 0) throw new Error("Invalid number skeleton");
    tokens.push({
      stem,
      options
    });
  }
  return tokens;
}
function icuUnitToEcma(unit) {
  return unit.replace(/^(.*?)-/, "");
}
var FRACTION_PRECISION_REGEX = /^\.(?:(0+)(\*)?|(#+)|(0+)(#+))$/g, SIGNIFICANT_PRECISION_REGEX = /^(@+)?(\+|#+)?[rs]?$/g, INTEGER_WIDTH_REGEX = /(\*)(0+)|(#+)(0+)|(0+)/g, CONCISE_INTEGER_WIDTH_REGEX = /^(0+)$/;
function parseSignificantPrecision(str) {
  let result = {};
  return str[str.length - 1] === "r" ? result.roundingPriority = "morePrecision" : str[str.length - 1] === "s" && (result.roundingPriority = "lessPrecision"), str.replace(SIGNIFICANT_PRECISION_REGEX, function(_5, g1, g22) {
    return typeof g22 != "string" ? (result.minimumSignificantDigits = g1.length, result.maximumSignificantDigits = g1.length) : g22 === "+" ? result.minimumSignificantDigits = g1.length : g1[0] === "#" ? result.maximumSignificantDigits = g1.length : (result.minimumSignificantDigits = g1.length, result.maximumSignificantDigits = g1.length + (typeof g22 == "string" ? g22.length : 0)), "";
  }), result;
}
function parseSign(str) {
  switch (str) {
    case "sign-auto":
      return { signDisplay: "auto" };
    case "sign-accounting":
    case "()":
      return { currencySign: "accounting" };
    case "sign-always":
    case "+!":
      return { signDisplay: "always" };
    case "sign-accounting-always":
    case "()!":
      return {
        signDisplay: "always",
        currencySign: "accounting"
      };
    case "sign-except-zero":
    case "+?":
      return { signDisplay: "exceptZero" };
    case "sign-accounting-except-zero":
    case "()?":
      return {
        signDisplay: "exceptZero",
        currencySign: "accounting"
      };
    case "sign-never":
    case "+_":
      return { signDisplay: "never" };
  }
}
function parseConciseScientificAndEngineeringStem(stem) {
  let result;
  if (stem[0] === "E" && stem[1] === "E" ? (result = { notation: "engineering" }, stem = stem.slice(2)) : stem[0] === "E" && (result = { notation: "scientific" }, stem = stem.slice(1)), result) {
    let signDisplay = stem.slice(0, 2);
    if (signDisplay === "+!" ? (result.signDisplay = "always", stem = stem.slice(2)) : signDisplay === "+?" && (result.signDisplay = "exceptZero", stem = stem.slice(2)), !CONCISE_INTEGER_WIDTH_REGEX.test(stem)) throw new Error("Malformed concise eng/scientific notation");
    result.minimumIntegerDigits = stem.length;
  }
  return result;
}
function parseNotationOptions(opt) {
  let result = {}, signOpts = parseSign(opt);
  return signOpts || result;
}
function parseNumberSkeleton(tokens) {
  let result = {};
  for (let token of tokens) {
    switch (token.stem) {
      case "percent":
      case "%":
        result.style = "percent";
        continue;
      case "%x100":
        result.style = "percent", result.scale = 100;
        continue;
      case "currency":
        result.style = "currency", result.currency = token.options[0];
        continue;
      case "group-off":
      case ",_":
        result.useGrouping = !1;
        continue;
      case "precision-integer":
      case ".":
        result.maximumFractionDigits = 0;
        continue;
      case "measure-unit":
        result.style = "unit", result.unit = icuUnitToEcma(token.options[0]);
        continue;
      case "unit":
        result.style = "unit", result.unit = token.options[0];
        continue;
      case "compact-short":
      case "K":
        result.notation = "compact", result.compactDisplay = "short";
        continue;
      case "compact-long":
      case "KK":
        result.notation = "compact", result.compactDisplay = "long";
        continue;
      case "scientific":
        result = {
          ...result,
          notation: "scientific",
          ...token.options.reduce((all, opt) => ({
            ...all,
            ...parseNotationOptions(opt)
          }), {})
        };
        continue;
      case "engineering":
        result = {
          ...result,
          notation: "engineering",
          ...token.options.reduce((all, opt) => ({
            ...all,
            ...parseNotationOptions(opt)
          }), {})
        };
        continue;
      case "notation-simple":
        result.notation = "standard";
        continue;
      case "unit-width-narrow":
        result.currencyDisplay = "narrowSymbol", result.unitDisplay = "narrow";
        continue;
      case "unit-width-short":
        result.currencyDisplay = "code", result.unitDisplay = "short";
        continue;
      case "unit-width-full-name":
        result.currencyDisplay = "name", result.unitDisplay = "long";
        continue;
      case "unit-width-iso-code":
        result.currencyDisplay = "symbol";
        continue;
      case "scale":
        result.scale = parseFloat(token.options[0]);
        continue;
      case "rounding-mode-floor":
        result.roundingMode = "floor";
        continue;
      case "rounding-mode-ceiling":
        result.roundingMode = "ceil";
        continue;
      case "rounding-mode-down":
        result.roundingMode = "trunc";
        continue;
      case "rounding-mode-up":
        result.roundingMode = "expand";
        continue;
      case "rounding-mode-half-even":
        result.roundingMode = "halfEven";
        continue;
      case "rounding-mode-half-down":
        result.roundingMode = "halfTrunc";
        continue;
      case "rounding-mode-half-up":
        result.roundingMode = "halfExpand";
        continue;
      case "integer-width":
        if (token.options.length > 1) throw new RangeError("integer-width stems only accept a single optional option");
        token.options[0].replace(INTEGER_WIDTH_REGEX, function(_5, g1, g22, g32, g4, g5) {
          if (g1) result.minimumIntegerDigits = g22.length;
          else {
            if (g32 && g4) throw new Error("We currently do not support maximum integer digits");
            if (g5) throw new Error("We currently do not support exact integer digits");
          }
          return "";
        });
        continue;
    }
    if (CONCISE_INTEGER_WIDTH_REGEX.test(token.stem)) {
      result.minimumIntegerDigits = token.stem.length;
      continue;
    }
    if (FRACTION_PRECISION_REGEX.test(token.stem)) {
      if (token.options.length > 1) throw new RangeError("Fraction-precision stems only accept a single optional option");
      token.stem.replace(FRACTION_PRECISION_REGEX, function(_5, g1, g22, g32, g4, g5) {
        return g22 === "*" ? result.minimumFractionDigits = g1.length : g32 && g32[0] === "#" ? result.maximumFractionDigits = g32.length : g4 && g5 ? (result.minimumFractionDigits = g4.length, result.maximumFractionDigits = g4.length + g5.length) : (result.minimumFractionDigits = g1.length, result.maximumFractionDigits = g1.length), "";
      });
      let opt = token.options[0];
      opt === "w" ? result = {
        ...result,
        trailingZeroDisplay: "stripIfInteger"
      } : opt && (result = {
        ...result,
        ...parseSignificantPrecision(opt)
      });
      continue;
    }
    if (SIGNIFICANT_PRECISION_REGEX.test(token.stem)) {
      result = {
        ...result,
        ...parseSignificantPrecision(token.stem)
      };
      continue;
    }
    let signOpts = parseSign(token.stem);
    signOpts && (result = {
      ...result,
      ...signOpts
    });
    let conciseScientificAndEngineeringOpts = parseConciseScientificAndEngineeringStem(token.stem);
    conciseScientificAndEngineeringOpts && (result = {
      ...result,
      ...conciseScientificAndEngineeringOpts
    });
  }
  return result;
}

// node_modules/@formatjs/icu-messageformat-parser/index.js
var ErrorKind = /* @__PURE__ */ (function(ErrorKind2) {
  return ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_CLOSING_BRACE = 1] = "EXPECT_ARGUMENT_CLOSING_BRACE", ErrorKind2[ErrorKind2.EMPTY_ARGUMENT = 2] = "EMPTY_ARGUMENT", ErrorKind2[ErrorKind2.MALFORMED_ARGUMENT = 3] = "MALFORMED_ARGUMENT", ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_TYPE = 4] = "EXPECT_ARGUMENT_TYPE", ErrorKind2[ErrorKind2.INVALID_ARGUMENT_TYPE = 5] = "INVALID_ARGUMENT_TYPE", ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_STYLE = 6] = "EXPECT_ARGUMENT_STYLE", ErrorKind2[ErrorKind2.INVALID_NUMBER_SKELETON = 7] = "INVALID_NUMBER_SKELETON", ErrorKind2[ErrorKind2.INVALID_DATE_TIME_SKELETON = 8] = "INVALID_DATE_TIME_SKELETON", ErrorKind2[ErrorKind2.EXPECT_NUMBER_SKELETON = 9] = "EXPECT_NUMBER_SKELETON", ErrorKind2[ErrorKind2.EXPECT_DATE_TIME_SKELETON = 10] = "EXPECT_DATE_TIME_SKELETON", ErrorKind2[ErrorKind2.UNCLOSED_QUOTE_IN_ARGUMENT_STYLE = 11] = "UNCLOSED_QUOTE_IN_ARGUMENT_STYLE", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_OPTIONS = 12] = "EXPECT_SELECT_ARGUMENT_OPTIONS", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_OFFSET_VALUE = 13] = "EXPECT_PLURAL_ARGUMENT_OFFSET_VALUE", ErrorKind2[ErrorKind2.INVALID_PLURAL_ARGUMENT_OFFSET_VALUE = 14] = "INVALID_PLURAL_ARGUMENT_OFFSET_VALUE", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_SELECTOR = 15] = "EXPECT_SELECT_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_SELECTOR = 16] = "EXPECT_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_SELECTOR_FRAGMENT = 17] = "EXPECT_SELECT_ARGUMENT_SELECTOR_FRAGMENT", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_SELECTOR_FRAGMENT = 18] = "EXPECT_PLURAL_ARGUMENT_SELECTOR_FRAGMENT", ErrorKind2[ErrorKind2.INVALID_PLURAL_ARGUMENT_SELECTOR = 19] = "INVALID_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.DUPLICATE_PLURAL_ARGUMENT_SELECTOR = 20] = "DUPLICATE_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.DUPLICATE_SELECT_ARGUMENT_SELECTOR = 21] = "DUPLICATE_SELECT_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.MISSING_OTHER_CLAUSE = 22] = "MISSING_OTHER_CLAUSE", ErrorKind2[ErrorKind2.INVALID_TAG = 23] = "INVALID_TAG", ErrorKind2[ErrorKind2.INVALID_TAG_NAME = 25] = "INVALID_TAG_NAME", ErrorKind2[ErrorKind2.UNMATCHED_CLOSING_TAG = 26] = "UNMATCHED_CLOSING_TAG", ErrorKind2[ErrorKind2.UNCLOSED_TAG = 27] = "UNCLOSED_TAG", ErrorKind2;
})({});
function isLiteralElement(el) {
  return el.type === 0;
}
function isArgumentElement(el) {
  return el.type === 1;
}
function isNumberElement(el) {
  return el.type === 2;
}
function isDateElement(el) {
  return el.type === 3;
}
function isTimeElement(el) {
  return el.type === 4;
}
function isSelectElement(el) {
  return el.type === 5;
}
function isPluralElement(el) {
  return el.type === 6;
}
function isPoundElement(el) {
  return el.type === 7;
}
function isTagElement(el) {
  return el.type === 8;
}
function isNumberSkeleton(el) {
  return !!(el && typeof el == "object" && el.type === 0);
}
function isDateTimeSkeleton(el) {
  return !!(el && typeof el == "object" && el.type === 1);
}
var SPACE_SEPARATOR_REGEX = /[ \xA0\u1680\u2000-\u200A\u202F\u205F\u3000]/, IDENTIFIER_PREFIX_REGEX = /([^\t-\r -\/:-@\[-\^`\{-~\x85\xA0-\xA7\xA9\xAB\xAC\xAE\xB0\xB1\xB6\xBB\xBF\xD7\xF7\u1680\u2000-\u200A\u2010-\u2029\u202F-\u203E\u2041-\u2053\u2055-\u205F\u2190-\u245F\u2500-\u2775\u2794-\u2BFF\u2E00-\u2E7F\u3000-\u3003\u3008-\u3020\u3030\uFD3E\uFD3F\uFE45\uFE46]*)/g, timeData = {
  "001": ["H", "h"],
  419: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  AC: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  AD: ["H", "hB"],
  AE: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  AF: [
    "H",
    "hb",
    "hB",
    "h"
  ],
  AG: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  AI: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  AL: [
    "h",
    "H",
    "hB"
  ],
  AM: ["H", "hB"],
  AO: ["H", "hB"],
  AR: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  AS: ["h", "H"],
  AT: ["H", "hB"],
  AU: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  AW: ["H", "hB"],
  AX: ["H"],
  AZ: [
    "H",
    "hB",
    "h"
  ],
  BA: [
    "H",
    "hB",
    "h"
  ],
  BB: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  BD: [
    "h",
    "hB",
    "H"
  ],
  BE: ["H", "hB"],
  BF: ["H", "hB"],
  BG: [
    "H",
    "hB",
    "h"
  ],
  BH: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  BI: ["H", "h"],
  BJ: ["H", "hB"],
  BL: ["H", "hB"],
  BM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  BN: [
    "hb",
    "hB",
    "h",
    "H"
  ],
  BO: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  BQ: ["H"],
  BR: ["H", "hB"],
  BS: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  BT: ["h", "H"],
  BW: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  BY: ["H", "h"],
  BZ: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CA: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  CC: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CD: ["hB", "H"],
  CF: [
    "H",
    "h",
    "hB"
  ],
  CG: ["H", "hB"],
  CH: [
    "H",
    "hB",
    "h"
  ],
  CI: ["H", "hB"],
  CK: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CL: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  CM: [
    "H",
    "h",
    "hB"
  ],
  CN: [
    "H",
    "hB",
    "hb",
    "h"
  ],
  CO: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  CP: ["H"],
  CR: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  CU: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  CV: ["H", "hB"],
  CW: ["H", "hB"],
  CX: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CY: [
    "h",
    "H",
    "hb",
    "hB"
  ],
  CZ: ["H"],
  DE: ["H", "hB"],
  DG: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  DJ: ["h", "H"],
  DK: ["H"],
  DM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  DO: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  DZ: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  EA: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  EC: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  EE: ["H", "hB"],
  EG: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  EH: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  ER: ["h", "H"],
  ES: [
    "H",
    "hB",
    "h",
    "hb"
  ],
  ET: [
    "hB",
    "hb",
    "h",
    "H"
  ],
  FI: ["H"],
  FJ: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  FK: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  FM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  FO: ["H", "h"],
  FR: ["H", "hB"],
  GA: ["H", "hB"],
  GB: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GD: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  GE: [
    "H",
    "hB",
    "h"
  ],
  GF: ["H", "hB"],
  GG: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GH: ["h", "H"],
  GI: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GL: ["H", "h"],
  GM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  GN: ["H", "hB"],
  GP: ["H", "hB"],
  GQ: [
    "H",
    "hB",
    "h",
    "hb"
  ],
  GR: [
    "h",
    "H",
    "hb",
    "hB"
  ],
  GS: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GT: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  GU: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  GW: ["H", "hB"],
  GY: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  HK: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  HN: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  HR: ["H", "hB"],
  HT: ["H", "hB"],
  HU: ["H", "h"],
  IC: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  ID: ["H"],
  IE: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  IL: ["H", "hB"],
  IM: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  IN: ["h", "H"],
  IO: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  IQ: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  IR: ["hB", "H"],
  IS: ["H"],
  IT: ["H", "hB"],
  JE: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  JM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  JO: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  JP: [
    "H",
    "K",
    "h"
  ],
  KE: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  KG: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  KH: [
    "hB",
    "h",
    "H",
    "hb"
  ],
  KI: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  KM: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  KN: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  KP: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  KR: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  KW: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  KY: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  KZ: ["H", "hB"],
  LA: [
    "H",
    "hb",
    "hB",
    "h"
  ],
  LB: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  LC: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  LI: [
    "H",
    "hB",
    "h"
  ],
  LK: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  LR: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  LS: ["h", "H"],
  LT: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  LU: [
    "H",
    "h",
    "hB"
  ],
  LV: [
    "H",
    "hB",
    "hb",
    "h"
  ],
  LY: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  MA: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  MC: ["H", "hB"],
  MD: ["H", "hB"],
  ME: [
    "H",
    "hB",
    "h"
  ],
  MF: ["H", "hB"],
  MG: ["H", "h"],
  MH: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  MK: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  ML: ["H"],
  MM: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  MN: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  MO: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  MP: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  MQ: ["H", "hB"],
  MR: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  MS: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  MT: ["H", "h"],
  MU: ["H", "h"],
  MV: ["H", "h"],
  MW: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  MX: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  MY: [
    "hb",
    "hB",
    "h",
    "H"
  ],
  MZ: ["H", "hB"],
  NA: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  NC: ["H", "hB"],
  NE: ["H"],
  NF: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NG: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NI: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  NL: ["H", "hB"],
  NO: ["H", "h"],
  NP: [
    "H",
    "h",
    "hB"
  ],
  NR: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NU: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NZ: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  OM: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  PA: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  PE: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  PF: [
    "H",
    "h",
    "hB"
  ],
  PG: ["h", "H"],
  PH: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  PK: [
    "h",
    "hB",
    "H"
  ],
  PL: ["H", "h"],
  PM: ["H", "hB"],
  PN: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  PR: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  PS: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  PT: ["H", "hB"],
  PW: ["h", "H"],
  PY: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  QA: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  RE: ["H", "hB"],
  RO: ["H", "hB"],
  RS: [
    "H",
    "hB",
    "h"
  ],
  RU: ["H"],
  RW: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  SA: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  SB: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  SC: [
    "H",
    "h",
    "hB"
  ],
  SD: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  SE: ["H"],
  SG: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  SH: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  SI: ["H", "hB"],
  SJ: ["H"],
  SK: ["H"],
  SL: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  SM: [
    "H",
    "h",
    "hB"
  ],
  SN: [
    "H",
    "h",
    "hB"
  ],
  SO: ["h", "H"],
  SR: ["H", "hB"],
  SS: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  ST: ["H", "hB"],
  SV: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  SX: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  SY: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  SZ: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  TA: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  TC: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  TD: [
    "h",
    "H",
    "hB"
  ],
  TF: [
    "H",
    "h",
    "hB"
  ],
  TG: ["H", "hB"],
  TH: ["H", "h"],
  TJ: ["H", "h"],
  TL: [
    "H",
    "hB",
    "hb",
    "h"
  ],
  TM: ["H", "h"],
  TN: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  TO: ["h", "H"],
  TR: ["H", "hB"],
  TT: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  TW: [
    "hB",
    "hb",
    "h",
    "H"
  ],
  TZ: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  UA: [
    "H",
    "hB",
    "h"
  ],
  UG: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  UM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  US: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  UY: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  UZ: [
    "H",
    "hB",
    "h"
  ],
  VA: [
    "H",
    "h",
    "hB"
  ],
  VC: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  VE: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  VG: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  VI: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  VN: ["H", "h"],
  VU: ["h", "H"],
  WF: ["H", "hB"],
  WS: ["h", "H"],
  XK: [
    "H",
    "hB",
    "h"
  ],
  YE: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  YT: ["H", "hB"],
  ZA: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  ZM: ["H", "hB"],
  ZW: ["H", "h"],
  "af-ZA": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "ar-001": [
    "h",
    "hB",
    "hb",
    "H"
  ],
  "ca-ES": [
    "H",
    "h",
    "hB"
  ],
  "en-001": [
    "h",
    "hb",
    "H",
    "hB"
  ],
  "en-HK": [
    "h",
    "hb",
    "H",
    "hB"
  ],
  "en-IL": [
    "H",
    "h",
    "hb",
    "hB"
  ],
  "en-MY": [
    "h",
    "hb",
    "H",
    "hB"
  ],
  "es-BR": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "es-ES": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "es-GQ": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "fr-CA": [
    "H",
    "h",
    "hB"
  ],
  "gl-ES": [
    "H",
    "h",
    "hB"
  ],
  "gu-IN": [
    "hB",
    "hb",
    "h",
    "H"
  ],
  "hi-IN": [
    "hB",
    "h",
    "H"
  ],
  "it-CH": [
    "H",
    "h",
    "hB"
  ],
  "it-IT": [
    "H",
    "h",
    "hB"
  ],
  "kn-IN": [
    "hB",
    "h",
    "H"
  ],
  "ku-SY": ["H", "hB"],
  "ml-IN": [
    "hB",
    "h",
    "H"
  ],
  "mr-IN": [
    "hB",
    "hb",
    "h",
    "H"
  ],
  "pa-IN": [
    "hB",
    "hb",
    "h",
    "H"
  ],
  "ta-IN": [
    "hB",
    "h",
    "hb",
    "H"
  ],
  "te-IN": [
    "hB",
    "h",
    "H"
  ],
  "zu-ZA": [
    "H",
    "hB",
    "hb",
    "h"
  ]
};
function getBestPattern(skeleton, locale) {
  let skeletonCopy = "";
  for (let patternPos = 0; patternPos < skeleton.length; patternPos++) {
    let patternChar = skeleton.charAt(patternPos);
    if (patternChar === "j") {
      let extraLength = 0;
      for (; patternPos + 1 < skeleton.length && skeleton.charAt(patternPos + 1) === patternChar; )
        extraLength++, patternPos++;
      let hourLen = 1 + (extraLength & 1), dayPeriodLen = extraLength < 2 ? 1 : 3 + (extraLength >> 1), dayPeriodChar = "a", hourChar = getDefaultHourSymbolFromLocale(locale);
      for ((hourChar == "H" || hourChar == "k") && (dayPeriodLen = 0); dayPeriodLen-- > 0; ) skeletonCopy += dayPeriodChar;
      for (; hourLen-- > 0; ) skeletonCopy = hourChar + skeletonCopy;
    } else patternChar === "J" ? skeletonCopy += "H" : skeletonCopy += patternChar;
  }
  return skeletonCopy;
}
function getDefaultHourSymbolFromLocale(locale) {
  var _a4, _b;
  let hourCycle = locale.hourCycle;
  if (hourCycle === void 0) {
    let localeWithHourCycles = locale;
    hourCycle = ((_a4 = localeWithHourCycles.getHourCycles) == null ? void 0 : _a4.call(localeWithHourCycles)[0]) ?? ((_b = localeWithHourCycles.hourCycles) == null ? void 0 : _b[0]);
  }
  if (hourCycle) switch (hourCycle) {
    case "h24":
      return "k";
    case "h23":
      return "H";
    case "h12":
      return "h";
    case "h11":
      return "K";
    default:
      throw new Error("Invalid hourCycle");
  }
  let languageTag = locale.language, regionTag;
  return languageTag !== "root" && (regionTag = locale.maximize().region), (timeData[`${languageTag}-${regionTag}`] || timeData[regionTag || ""] || timeData[languageTag || ""] || timeData[`${languageTag}-001`] || timeData["001"])[0].charAt(0);
}
var SPACE_SEPARATOR_START_REGEX = new RegExp(`^${SPACE_SEPARATOR_REGEX.source}*`), SPACE_SEPARATOR_END_REGEX = new RegExp(`${SPACE_SEPARATOR_REGEX.source}*$`);
function createLocation(start2, end) {
  return {
    start: start2,
    end
  };
}
var hasNativeFromEntries = !!Object.fromEntries, hasTrimStart = !!String.prototype.trimStart, hasTrimEnd = !!String.prototype.trimEnd, fromEntries = hasNativeFromEntries ? Object.fromEntries : function(entries) {
  let obj = {};
  for (let [k4, v4] of entries) obj[k4] = v4;
  return obj;
}, trimStart = hasTrimStart ? function(s4) {
  return s4.trimStart();
} : function(s4) {
  return s4.replace(SPACE_SEPARATOR_START_REGEX, "");
}, trimEnd = hasTrimEnd ? function(s4) {
  return s4.trimEnd();
} : function(s4) {
  return s4.replace(SPACE_SEPARATOR_END_REGEX, "");
}, IDENTIFIER_PREFIX_RE = createIdentifierPrefixRegex();
function createIdentifierPrefixRegex() {
  var _a4;
  try {
    let regex = new RegExp("([^\\p{White_Space}\\p{Pattern_Syntax}]*)", "yu");
    if (((_a4 = regex.exec("a ")) == null ? void 0 : _a4[1]) === "a") return regex;
  } catch {
  }
  return IDENTIFIER_PREFIX_REGEX;
}
function matchIdentifierAtIndex(s4, index) {
  return IDENTIFIER_PREFIX_RE.lastIndex = index, IDENTIFIER_PREFIX_RE.exec(s4)[1] ?? "";
}
function plainTopLevelEndPosition(message) {
  if (message.length === 0) return null;
  let line = 1, column = 1;
  for (let offset = 0; offset < message.length; ) {
    let code4 = message.charCodeAt(offset);
    switch (code4) {
      case 35:
      case 39:
      case 60:
      case 123:
      case 125:
        return null;
    }
    if (code4 === 10)
      line++, column = 1, offset++;
    else if (column++, code4 >= 55296 && code4 <= 56319 && offset + 1 < message.length) {
      let next = message.charCodeAt(offset + 1);
      offset += next >= 56320 && next <= 57343 ? 2 : 1;
    } else offset++;
  }
  return {
    offset: message.length,
    line,
    column
  };
}
var Parser = class {
  constructor(message, options = {}) {
    this.message = message, this.position = {
      offset: 0,
      line: 1,
      column: 1
    }, this.ignoreTag = !!options.ignoreTag, this.locale = options.locale, this.requiresOtherClause = !!options.requiresOtherClause, this.shouldParseSkeletons = !!options.shouldParseSkeletons, this.captureEscapes = !!options.captureEscapes;
  }
  parse() {
    if (this.offset() !== 0) throw Error("parser can only be used once");
    if (this.message.length > 0) {
      let firstCode = this.message.charCodeAt(0);
      if (firstCode !== 35 && firstCode !== 39 && firstCode !== 60 && firstCode !== 123 && firstCode !== 125) {
        let plainEndPosition = plainTopLevelEndPosition(this.message);
        if (plainEndPosition) {
          let start2 = this.clonePosition();
          return this.position = plainEndPosition, {
            val: [{
              type: 0,
              value: this.message,
              ...this.captureEscapes && { rawValue: this.message },
              location: createLocation(start2, this.clonePosition())
            }],
            err: null
          };
        }
      }
    }
    return this.parseMessage(0, "", !1);
  }
  parseMessage(nestingLevel, parentArgType, expectingCloseTag) {
    let elements = [];
    for (; !this.isEOF(); ) {
      let char = this.char();
      if (char === 123) {
        let result = this.parseArgument(nestingLevel, expectingCloseTag);
        if (result.err) return result;
        elements.push(result.val);
      } else {
        if (char === 125 && nestingLevel > 0) break;
        if (char === 35 && (parentArgType === "plural" || parentArgType === "selectordinal")) {
          let position = this.clonePosition();
          this.bump(), elements.push({
            type: 7,
            location: createLocation(position, this.clonePosition())
          });
        } else if (char === 60 && !this.ignoreTag && this.peek() === 47) {
          if (expectingCloseTag) break;
          return this.error(26, createLocation(this.clonePosition(), this.clonePosition()));
        } else if (char === 60 && !this.ignoreTag && _isAlpha(this.peek() || 0)) {
          let result = this.parseTag(nestingLevel, parentArgType);
          if (result.err) return result;
          elements.push(result.val);
        } else {
          let result = this.parseLiteral(nestingLevel, parentArgType);
          if (result.err) return result;
          elements.push(result.val);
        }
      }
    }
    return {
      val: elements,
      err: null
    };
  }
  /**
  * A tag name must start with an ASCII lower/upper case letter. The grammar is based on the
  * [custom element name][] except that a dash is NOT always mandatory and uppercase letters
  * are accepted:
  *
  * ```
  * tag ::= "<" tagName (whitespace)* "/>" | "<" tagName (whitespace)* ">" message "</" tagName (whitespace)* ">"
  * tagName ::= [a-z] (PENChar)*
  * PENChar ::=
  *     "-" | "." | [0-9] | "_" | [a-z] | [A-Z] | #xB7 | [#xC0-#xD6] | [#xD8-#xF6] | [#xF8-#x37D] |
  *     [#x37F-#x1FFF] | [#x200C-#x200D] | [#x203F-#x2040] | [#x2070-#x218F] | [#x2C00-#x2FEF] |
  *     [#x3001-#xD7FF] | [#xF900-#xFDCF] | [#xFDF0-#xFFFD] | [#x10000-#xEFFFF]
  * ```
  *
  * [custom element name]: https://html.spec.whatwg.org/multipage/custom-elements.html#valid-custom-element-name
  * NOTE: We're a bit more lax here since HTML technically does not allow uppercase HTML element but we do
  * since other tag-based engines like React allow it
  */
  parseTag(nestingLevel, parentArgType) {
    let startPosition = this.clonePosition();
    this.bump();
    let tagName = this.parseTagName();
    if (this.bumpSpace(), this.bumpIf("/>")) return {
      val: {
        type: 0,
        value: `<${tagName}/>`,
        location: createLocation(startPosition, this.clonePosition())
      },
      err: null
    };
    if (this.bumpIf(">")) {
      let childrenResult = this.parseMessage(nestingLevel + 1, parentArgType, !0);
      if (childrenResult.err) return childrenResult;
      let children = childrenResult.val, endTagStartPosition = this.clonePosition();
      if (this.bumpIf("</")) {
        if (this.isEOF() || !_isAlpha(this.char())) return this.error(23, createLocation(endTagStartPosition, this.clonePosition()));
        let closingTagNameStartPosition = this.clonePosition();
        return tagName !== this.parseTagName() ? this.error(26, createLocation(closingTagNameStartPosition, this.clonePosition())) : (this.bumpSpace(), this.bumpIf(">") ? {
          val: {
            type: 8,
            value: tagName,
            children,
            location: createLocation(startPosition, this.clonePosition())
          },
          err: null
        } : this.error(23, createLocation(endTagStartPosition, this.clonePosition())));
      } else return this.error(27, createLocation(startPosition, this.clonePosition()));
    } else return this.error(23, createLocation(startPosition, this.clonePosition()));
  }
  /**
  * This method assumes that the caller has peeked ahead for the first tag character.
  */
  parseTagName() {
    let startOffset = this.offset();
    for (this.bump(); !this.isEOF() && _isPotentialElementNameChar(this.char()); ) this.bump();
    return this.message.slice(startOffset, this.offset());
  }
  parseLiteral(nestingLevel, parentArgType) {
    let start2 = this.clonePosition(), value = "";
    for (; ; ) {
      let parseQuoteResult = this.tryParseQuote(parentArgType);
      if (parseQuoteResult) {
        value += parseQuoteResult;
        continue;
      }
      let parseUnquotedResult = this.tryParseUnquoted(nestingLevel, parentArgType);
      if (parseUnquotedResult) {
        value += parseUnquotedResult;
        continue;
      }
      let parseLeftAngleResult = this.tryParseLeftAngleBracket();
      if (parseLeftAngleResult) {
        value += parseLeftAngleResult;
        continue;
      }
      break;
    }
    let location2 = createLocation(start2, this.clonePosition());
    return {
      val: {
        type: 0,
        value,
        location: location2,
        ...this.captureEscapes && { rawValue: this.message.slice(start2.offset, this.offset()) }
      },
      err: null
    };
  }
  tryParseLeftAngleBracket() {
    return !this.isEOF() && this.char() === 60 && (this.ignoreTag || !_isAlphaOrSlash(this.peek() || 0)) ? (this.bump(), "<") : null;
  }
  /**
  * Starting with ICU 4.8, an ASCII apostrophe only starts quoted text if it immediately precedes
  * a character that requires quoting (that is, "only where needed"), and works the same in
  * nested messages as on the top level of the pattern. The new behavior is otherwise compatible.
  */
  tryParseQuote(parentArgType) {
    if (this.isEOF() || this.char() !== 39) return null;
    switch (this.peek()) {
      case 39:
        return this.bump(), this.bump(), "'";
      case 123:
      case 60:
      case 62:
      case 125:
        break;
      case 35:
        if (parentArgType === "plural" || parentArgType === "selectordinal") break;
        return null;
      default:
        return null;
    }
    this.bump();
    let codePoints = [this.char()];
    for (this.bump(); !this.isEOF(); ) {
      let ch = this.char();
      if (ch === 39)
        if (this.peek() === 39)
          codePoints.push(39), this.bump();
        else {
          this.bump();
          break;
        }
      else codePoints.push(ch);
      this.bump();
    }
    return String.fromCodePoint(...codePoints);
  }
  tryParseUnquoted(nestingLevel, parentArgType) {
    if (this.isEOF()) return null;
    let ch = this.char();
    return ch === 60 || ch === 123 || ch === 35 && (parentArgType === "plural" || parentArgType === "selectordinal") || ch === 125 && nestingLevel > 0 ? null : (this.bump(), String.fromCodePoint(ch));
  }
  parseArgument(nestingLevel, expectingCloseTag) {
    let openingBracePosition = this.clonePosition();
    if (this.bump(), this.bumpSpace(), this.isEOF()) return this.error(1, createLocation(openingBracePosition, this.clonePosition()));
    if (this.char() === 125)
      return this.bump(), this.error(2, createLocation(openingBracePosition, this.clonePosition()));
    let value = this.parseIdentifierIfPossible().value;
    if (!value) return this.error(3, createLocation(openingBracePosition, this.clonePosition()));
    if (this.bumpSpace(), this.isEOF()) return this.error(1, createLocation(openingBracePosition, this.clonePosition()));
    switch (this.char()) {
      case 125:
        return this.bump(), {
          val: {
            type: 1,
            value,
            location: createLocation(openingBracePosition, this.clonePosition())
          },
          err: null
        };
      case 44:
        return this.bump(), this.bumpSpace(), this.isEOF() ? this.error(1, createLocation(openingBracePosition, this.clonePosition())) : this.parseArgumentOptions(nestingLevel, expectingCloseTag, value, openingBracePosition);
      default:
        return this.error(3, createLocation(openingBracePosition, this.clonePosition()));
    }
  }
  /**
  * Advance the parser until the end of the identifier, if it is currently on
  * an identifier character. Return an empty string otherwise.
  */
  parseIdentifierIfPossible() {
    let startingPosition = this.clonePosition(), startOffset = this.offset(), value = matchIdentifierAtIndex(this.message, startOffset), endOffset = startOffset + value.length;
    return this.bumpTo(endOffset), {
      value,
      location: createLocation(startingPosition, this.clonePosition())
    };
  }
  parseArgumentOptions(nestingLevel, expectingCloseTag, value, openingBracePosition) {
    let typeStartPosition = this.clonePosition(), argType = this.parseIdentifierIfPossible().value, typeEndPosition = this.clonePosition();
    switch (argType) {
      case "":
        return this.error(4, createLocation(typeStartPosition, typeEndPosition));
      case "number":
      case "date":
      case "time": {
        this.bumpSpace();
        let styleAndLocation = null;
        if (this.bumpIf(",")) {
          this.bumpSpace();
          let styleStartPosition = this.clonePosition(), result = this.parseSimpleArgStyleIfPossible();
          if (result.err) return result;
          let style = trimEnd(result.val);
          if (style.length === 0) return this.error(6, createLocation(this.clonePosition(), this.clonePosition()));
          styleAndLocation = {
            style,
            styleLocation: createLocation(styleStartPosition, this.clonePosition())
          };
        }
        let argCloseResult = this.tryParseArgumentClose(openingBracePosition);
        if (argCloseResult.err) return argCloseResult;
        let location2 = createLocation(openingBracePosition, this.clonePosition());
        if (styleAndLocation && styleAndLocation.style.startsWith("::")) {
          let skeleton = trimStart(styleAndLocation.style.slice(2));
          if (argType === "number") {
            let result = this.parseNumberSkeletonFromString(skeleton, styleAndLocation.styleLocation);
            return result.err ? result : {
              val: {
                type: 2,
                value,
                location: location2,
                style: result.val
              },
              err: null
            };
          } else {
            if (skeleton.length === 0) return this.error(10, location2);
            let dateTimePattern = skeleton;
            this.locale && (dateTimePattern = getBestPattern(skeleton, this.locale));
            let style = {
              type: 1,
              pattern: dateTimePattern,
              location: styleAndLocation.styleLocation,
              parsedOptions: this.shouldParseSkeletons ? parseDateTimeSkeleton(dateTimePattern) : {}
            };
            return {
              val: {
                type: argType === "date" ? 3 : 4,
                value,
                location: location2,
                style
              },
              err: null
            };
          }
        }
        return {
          val: {
            type: argType === "number" ? 2 : argType === "date" ? 3 : 4,
            value,
            location: location2,
            style: (styleAndLocation == null ? void 0 : styleAndLocation.style) ?? null
          },
          err: null
        };
      }
      case "plural":
      case "selectordinal":
      case "select": {
        let typeEndPosition2 = this.clonePosition();
        if (this.bumpSpace(), !this.bumpIf(",")) return this.error(12, createLocation(typeEndPosition2, { ...typeEndPosition2 }));
        this.bumpSpace();
        let identifierAndLocation = this.parseIdentifierIfPossible(), pluralOffset = 0;
        if (argType !== "select" && identifierAndLocation.value === "offset") {
          if (!this.bumpIf(":")) return this.error(13, createLocation(this.clonePosition(), this.clonePosition()));
          this.bumpSpace();
          let result = this.tryParseDecimalInteger(13, 14);
          if (result.err) return result;
          this.bumpSpace(), identifierAndLocation = this.parseIdentifierIfPossible(), pluralOffset = result.val;
        }
        let optionsResult = this.tryParsePluralOrSelectOptions(nestingLevel, argType, expectingCloseTag, identifierAndLocation);
        if (optionsResult.err) return optionsResult;
        let argCloseResult = this.tryParseArgumentClose(openingBracePosition);
        if (argCloseResult.err) return argCloseResult;
        let location2 = createLocation(openingBracePosition, this.clonePosition());
        return argType === "select" ? {
          val: {
            type: 5,
            value,
            options: fromEntries(optionsResult.val),
            location: location2
          },
          err: null
        } : {
          val: {
            type: 6,
            value,
            options: fromEntries(optionsResult.val),
            offset: pluralOffset,
            pluralType: argType === "plural" ? "cardinal" : "ordinal",
            location: location2
          },
          err: null
        };
      }
      default:
        return this.error(5, createLocation(typeStartPosition, typeEndPosition));
    }
  }
  tryParseArgumentClose(openingBracePosition) {
    return this.isEOF() || this.char() !== 125 ? this.error(1, createLocation(openingBracePosition, this.clonePosition())) : (this.bump(), {
      val: !0,
      err: null
    });
  }
  /**
  * See: https://github.com/unicode-org/icu/blob/af7ed1f6d2298013dc303628438ec4abe1f16479/icu4c/source/common/messagepattern.cpp#L659
  */
  parseSimpleArgStyleIfPossible() {
    let nestedBraces = 0, startPosition = this.clonePosition();
    for (; !this.isEOF(); ) switch (this.char()) {
      case 39: {
        this.bump();
        let apostrophePosition = this.clonePosition();
        if (!this.bumpUntil("'")) return this.error(11, createLocation(apostrophePosition, this.clonePosition()));
        this.bump();
        break;
      }
      case 123:
        nestedBraces += 1, this.bump();
        break;
      case 125:
        if (nestedBraces > 0) nestedBraces -= 1;
        else return {
          val: this.message.slice(startPosition.offset, this.offset()),
          err: null
        };
        break;
      default:
        this.bump();
    }
    return {
      val: this.message.slice(startPosition.offset, this.offset()),
      err: null
    };
  }
  parseNumberSkeletonFromString(skeleton, location2) {
    let tokens = [];
    try {
      tokens = parseNumberSkeletonFromString(skeleton);
    } catch {
      return this.error(7, location2);
    }
    return {
      val: {
        type: 0,
        tokens,
        location: location2,
        parsedOptions: this.shouldParseSkeletons ? parseNumberSkeleton(tokens) : {}
      },
      err: null
    };
  }
  /**
  * @param nesting_level The current nesting level of messages.
  *     This can be positive when parsing message fragment in select or plural argument options.
  * @param parent_arg_type The parent argument's type.
  * @param parsed_first_identifier If provided, this is the first identifier-like selector of
  *     the argument. It is a by-product of a previous parsing attempt.
  * @param expecting_close_tag If true, this message is directly or indirectly nested inside
  *     between a pair of opening and closing tags. The nested message will not parse beyond
  *     the closing tag boundary.
  */
  tryParsePluralOrSelectOptions(nestingLevel, parentArgType, expectCloseTag, parsedFirstIdentifier) {
    let hasOtherClause = !1, options = [], parsedSelectors = /* @__PURE__ */ new Set(), { value: selector, location: selectorLocation } = parsedFirstIdentifier;
    for (; ; ) {
      if (selector.length === 0) {
        let startPosition = this.clonePosition();
        if (parentArgType !== "select" && this.bumpIf("=")) {
          let result = this.tryParseDecimalInteger(16, 19);
          if (result.err) return result;
          selectorLocation = createLocation(startPosition, this.clonePosition()), selector = this.message.slice(startPosition.offset, this.offset());
        } else break;
      }
      if (parsedSelectors.has(selector)) return this.error(parentArgType === "select" ? 21 : 20, selectorLocation);
      selector === "other" && (hasOtherClause = !0), this.bumpSpace();
      let openingBracePosition = this.clonePosition();
      if (!this.bumpIf("{")) return this.error(parentArgType === "select" ? 17 : 18, createLocation(this.clonePosition(), this.clonePosition()));
      let fragmentResult = this.parseMessage(nestingLevel + 1, parentArgType, expectCloseTag);
      if (fragmentResult.err) return fragmentResult;
      let argCloseResult = this.tryParseArgumentClose(openingBracePosition);
      if (argCloseResult.err) return argCloseResult;
      options.push([selector, {
        value: fragmentResult.val,
        location: createLocation(openingBracePosition, this.clonePosition())
      }]), parsedSelectors.add(selector), this.bumpSpace(), { value: selector, location: selectorLocation } = this.parseIdentifierIfPossible();
    }
    return options.length === 0 ? this.error(parentArgType === "select" ? 15 : 16, createLocation(this.clonePosition(), this.clonePosition())) : this.requiresOtherClause && !hasOtherClause ? this.error(22, createLocation(this.clonePosition(), this.clonePosition())) : {
      val: options,
      err: null
    };
  }
  tryParseDecimalInteger(expectNumberError, invalidNumberError) {
    let sign = 1, startingPosition = this.clonePosition();
    this.bumpIf("+") || this.bumpIf("-") && (sign = -1);
    let hasDigits = !1, decimal = 0;
    for (; !this.isEOF(); ) {
      let ch = this.char();
      if (ch >= 48 && ch <= 57)
        hasDigits = !0, decimal = decimal * 10 + (ch - 48), this.bump();
      else break;
    }
    let location2 = createLocation(startingPosition, this.clonePosition());
    return hasDigits ? (decimal *= sign, Number.isSafeInteger(decimal) ? {
      val: decimal,
      err: null
    } : this.error(invalidNumberError, location2)) : this.error(expectNumberError, location2);
  }
  offset() {
    return this.position.offset;
  }
  isEOF() {
    return this.offset() === this.message.length;
  }
  clonePosition() {
    return {
      offset: this.position.offset,
      line: this.position.line,
      column: this.position.column
    };
  }
  /**
  * Return the code point at the current position of the parser.
  * Throws if the index is out of bound.
  */
  char() {
    let offset = this.position.offset;
    if (offset >= this.message.length) throw Error("out of bound");
    let code4 = this.message.codePointAt(offset);
    if (code4 === void 0) throw Error(`Offset ${offset} is at invalid UTF-16 code unit boundary`);
    return code4;
  }
  error(kind, location2) {
    return {
      val: null,
      err: {
        kind,
        message: this.message,
        location: location2
      }
    };
  }
  /** Bump the parser to the next UTF-16 code unit. */
  bump() {
    if (this.isEOF()) return;
    let code4 = this.char();
    code4 === 10 ? (this.position.line += 1, this.position.column = 1, this.position.offset += 1) : (this.position.column += 1, this.position.offset += code4 < 65536 ? 1 : 2);
  }
  /**
  * If the substring starting at the current position of the parser has
  * the given prefix, then bump the parser to the character immediately
  * following the prefix and return true. Otherwise, don't bump the parser
  * and return false.
  */
  bumpIf(prefix) {
    let offset = this.offset();
    if (this.message.slice(offset, offset + prefix.length) === prefix) {
      for (let i4 = 0; i4 < prefix.length; i4++) this.bump();
      return !0;
    }
    return !1;
  }
  /**
  * Bump the parser until the pattern character is found and return `true`.
  * Otherwise bump to the end of the file and return `false`.
  */
  bumpUntil(pattern) {
    let currentOffset = this.offset(), index = this.message.indexOf(pattern, currentOffset);
    return index >= 0 ? (this.bumpTo(index), !0) : (this.bumpTo(this.message.length), !1);
  }
  /**
  * Bump the parser to the target offset.
  * If target offset is beyond the end of the input, bump the parser to the end of the input.
  */
  bumpTo(targetOffset) {
    if (this.offset() > targetOffset) throw Error(`targetOffset ${targetOffset} must be greater than or equal to the current offset ${this.offset()}`);
    for (targetOffset = Math.min(targetOffset, this.message.length); ; ) {
      let offset = this.offset();
      if (offset === targetOffset) break;
      if (offset > targetOffset) throw Error(`targetOffset ${targetOffset} is at invalid UTF-16 code unit boundary`);
      if (this.bump(), this.isEOF()) break;
    }
  }
  /** advance the parser through all whitespace to the next non-whitespace code unit. */
  bumpSpace() {
    for (; !this.isEOF() && _isWhiteSpace(this.char()); ) this.bump();
  }
  /**
  * Peek at the *next* Unicode codepoint in the input without advancing the parser.
  * If the input has been exhausted, then this returns null.
  */
  peek() {
    if (this.isEOF()) return null;
    let code4 = this.char(), offset = this.offset();
    return this.message.charCodeAt(offset + (code4 >= 65536 ? 2 : 1)) ?? null;
  }
};
function _isAlpha(codepoint) {
  return codepoint >= 97 && codepoint <= 122 || codepoint >= 65 && codepoint <= 90;
}
function _isAlphaOrSlash(codepoint) {
  return _isAlpha(codepoint) || codepoint === 47;
}
function _isPotentialElementNameChar(c4) {
  return c4 === 45 || c4 === 46 || c4 >= 48 && c4 <= 57 || c4 === 95 || c4 >= 97 && c4 <= 122 || c4 >= 65 && c4 <= 90 || c4 == 183 || c4 >= 192 && c4 <= 214 || c4 >= 216 && c4 <= 246 || c4 >= 248 && c4 <= 893 || c4 >= 895 && c4 <= 8191 || c4 >= 8204 && c4 <= 8205 || c4 >= 8255 && c4 <= 8256 || c4 >= 8304 && c4 <= 8591 || c4 >= 11264 && c4 <= 12271 || c4 >= 12289 && c4 <= 55295 || c4 >= 63744 && c4 <= 64975 || c4 >= 65008 && c4 <= 65533 || c4 >= 65536 && c4 <= 983039;
}
function _isWhiteSpace(c4) {
  return c4 >= 9 && c4 <= 13 || c4 === 32 || c4 === 133 || c4 >= 8206 && c4 <= 8207 || c4 === 8232 || c4 === 8233;
}
function pruneLocation(els) {
  els.forEach((el) => {
    if (delete el.location, isSelectElement(el) || isPluralElement(el)) for (let k4 in el.options)
      delete el.options[k4].location, pruneLocation(el.options[k4].value);
    else isNumberElement(el) && isNumberSkeleton(el.style) || (isDateElement(el) || isTimeElement(el)) && isDateTimeSkeleton(el.style) ? delete el.style.location : isTagElement(el) && pruneLocation(el.children);
  });
}
function parse(message, opts = {}) {
  opts = {
    shouldParseSkeletons: !0,
    requiresOtherClause: !0,
    ...opts
  };
  let result = new Parser(message, opts).parse();
  if (result.err) {
    let error = SyntaxError(ErrorKind[result.err.kind]);
    throw error.location = result.err.location, error.originalMessage = result.err.message, error;
  }
  return opts != null && opts.captureLocation || pruneLocation(result.val), result.val;
}

// node_modules/intl-messageformat/index.js
var FormatError = class extends Error {
  constructor(msg, code4, originalMessage) {
    super(msg), this.code = code4, this.originalMessage = originalMessage;
  }
  toString() {
    return `[formatjs Error: ${this.code}] ${this.message}`;
  }
}, InvalidValueError = class extends FormatError {
  constructor(variableId, value, options, originalMessage) {
    super(`Invalid values for "${variableId}": "${value}". Options are "${Object.keys(options).join('", "')}"`, "INVALID_VALUE", originalMessage);
  }
}, InvalidValueTypeError = class extends FormatError {
  constructor(value, type, originalMessage) {
    super(`Value for "${value}" must be of type ${type}`, "INVALID_VALUE", originalMessage);
  }
}, MissingValueError = class extends FormatError {
  constructor(variableId, originalMessage) {
    super(`The intl string context variable "${variableId}" was not provided to the string "${originalMessage}"`, "MISSING_VALUE", originalMessage);
  }
};
function mergeLiteral(parts) {
  return parts.length < 2 ? parts : parts.reduce((all, part) => {
    let lastPart = all[all.length - 1];
    return !lastPart || lastPart.type !== 0 || part.type !== 0 ? all.push(part) : lastPart.value += part.value, all;
  }, []);
}
function isFormatXMLElementFn(el) {
  return typeof el == "function";
}
function formatToParts(els, locales, formatters, formats, values, currentPluralValue, originalMessage) {
  if (els.length === 1 && isLiteralElement(els[0])) return [{
    type: 0,
    value: els[0].value
  }];
  let result = [];
  for (let el of els) {
    if (isLiteralElement(el)) {
      result.push({
        type: 0,
        value: el.value
      });
      continue;
    }
    if (isPoundElement(el)) {
      typeof currentPluralValue == "number" && result.push({
        type: 0,
        value: formatters.getNumberFormat(locales).format(currentPluralValue)
      });
      continue;
    }
    let { value: varName } = el;
    if (!(values && varName in values)) throw new MissingValueError(varName, originalMessage);
    let value = values[varName];
    if (isArgumentElement(el)) {
      (!value || typeof value == "string" || typeof value == "number" || typeof value == "bigint") && (value = typeof value == "string" || typeof value == "number" || typeof value == "bigint" ? String(value) : ""), result.push({
        type: typeof value == "string" ? 0 : 1,
        value
      });
      continue;
    }
    if (isDateElement(el)) {
      let style = typeof el.style == "string" ? formats.date[el.style] : isDateTimeSkeleton(el.style) ? el.style.parsedOptions : void 0;
      result.push({
        type: 0,
        value: formatters.getDateTimeFormat(locales, style).format(value)
      });
      continue;
    }
    if (isTimeElement(el)) {
      let style = typeof el.style == "string" ? formats.time[el.style] : isDateTimeSkeleton(el.style) ? el.style.parsedOptions : formats.time.medium;
      result.push({
        type: 0,
        value: formatters.getDateTimeFormat(locales, style).format(value)
      });
      continue;
    }
    if (isNumberElement(el)) {
      let style = typeof el.style == "string" ? formats.number[el.style] : isNumberSkeleton(el.style) ? el.style.parsedOptions : void 0;
      if (style && style.scale) {
        let scale = style.scale || 1;
        if (typeof value == "bigint") {
          if (!Number.isInteger(scale)) throw new TypeError(`Cannot apply fractional scale ${scale} to bigint value. Scale must be an integer when formatting bigint.`);
          value = value * BigInt(scale);
        } else value = value * scale;
      }
      result.push({
        type: 0,
        value: formatters.getNumberFormat(locales, style).format(value)
      });
      continue;
    }
    if (isTagElement(el)) {
      let { children, value: value2 } = el, formatFn = values[value2];
      if (!isFormatXMLElementFn(formatFn)) throw new InvalidValueTypeError(value2, "function", originalMessage);
      let chunks = formatFn(formatToParts(children, locales, formatters, formats, values, currentPluralValue).map((p4) => p4.value));
      Array.isArray(chunks) || (chunks = [chunks]), result.push(...chunks.map((c4) => ({
        type: typeof c4 == "string" ? 0 : 1,
        value: c4
      })));
    }
    if (isSelectElement(el)) {
      let key3 = value, opt = (Object.prototype.hasOwnProperty.call(el.options, key3) ? el.options[key3] : void 0) || el.options.other;
      if (!opt) throw new InvalidValueError(el.value, value, Object.keys(el.options), originalMessage);
      result.push(...formatToParts(opt.value, locales, formatters, formats, values));
      continue;
    }
    if (isPluralElement(el)) {
      let exactKey = `=${value}`, opt = Object.prototype.hasOwnProperty.call(el.options, exactKey) ? el.options[exactKey] : void 0;
      if (!opt) {
        if (!Intl.PluralRules) throw new FormatError(`Intl.PluralRules is not available in this environment.
Try polyfilling it using "@formatjs/intl-pluralrules"
`, "MISSING_INTL_API", originalMessage);
        let numericValue2 = typeof value == "bigint" ? Number(value) : value, rule = formatters.getPluralRules(locales, { type: el.pluralType }).select(numericValue2 - (el.offset || 0));
        opt = (Object.prototype.hasOwnProperty.call(el.options, rule) ? el.options[rule] : void 0) || el.options.other;
      }
      if (!opt) throw new InvalidValueError(el.value, value, Object.keys(el.options), originalMessage);
      let numericValue = typeof value == "bigint" ? Number(value) : value;
      result.push(...formatToParts(opt.value, locales, formatters, formats, values, numericValue - (el.offset || 0)));
      continue;
    }
  }
  return mergeLiteral(result);
}
function mergeConfig(c1, c22) {
  return c22 ? {
    ...c1,
    ...c22,
    ...Object.keys(c1).reduce((all, k4) => (all[k4] = {
      ...c1[k4],
      ...c22[k4]
    }, all), {})
  } : c1;
}
function mergeConfigs(defaultConfig, configs) {
  return configs ? Object.keys(defaultConfig).reduce((all, k4) => (all[k4] = mergeConfig(defaultConfig[k4], configs[k4]), all), { ...defaultConfig }) : defaultConfig;
}
function createFastMemoizeCache(store2) {
  return { create() {
    return {
      get(key3) {
        return store2[key3];
      },
      set(key3, value) {
        store2[key3] = value;
      }
    };
  } };
}
function createDefaultFormatters(cache = {
  number: {},
  dateTime: {},
  pluralRules: {}
}) {
  return {
    getNumberFormat: memoize((...args) => new Intl.NumberFormat(...args), {
      cache: createFastMemoizeCache(cache.number),
      strategy: strategies.variadic
    }),
    getDateTimeFormat: memoize((...args) => new Intl.DateTimeFormat(...args), {
      cache: createFastMemoizeCache(cache.dateTime),
      strategy: strategies.variadic
    }),
    getPluralRules: memoize((...args) => new Intl.PluralRules(...args), {
      cache: createFastMemoizeCache(cache.pluralRules),
      strategy: strategies.variadic
    })
  };
}
var _a2, IntlMessageFormat = (_a2 = class {
  constructor(message, locales = _a2.defaultLocale, overrideFormats, opts) {
    if (this.formatterCache = {
      number: {},
      dateTime: {},
      pluralRules: {}
    }, this.format = ((values) => {
      let parts = this.formatToParts(values);
      if (parts.length === 1) return parts[0].value;
      let result = parts.reduce((all, part) => (!all.length || part.type !== 0 || typeof all[all.length - 1] != "string" ? all.push(part.value) : all[all.length - 1] += part.value, all), []);
      return result.length <= 1 ? result[0] || "" : result;
    }), this.formatToParts = ((values) => formatToParts(this.ast, this.locales, this.formatters, this.formats, values, void 0, this.message)), this.resolvedOptions = () => {
      var _a4;
      return { locale: ((_a4 = this.resolvedLocale) == null ? void 0 : _a4.toString()) || Intl.NumberFormat.supportedLocalesOf(this.locales)[0] };
    }, this.getAst = () => this.ast, this.locales = locales, this.resolvedLocale = _a2.resolveLocale(locales), typeof message == "string") {
      if (this.message = message, !_a2.__parse) throw new TypeError("IntlMessageFormat.__parse must be set to process `message` of type `string`");
      let { ...parseOpts } = opts || {};
      this.ast = _a2.__parse(message, {
        ...parseOpts,
        locale: this.resolvedLocale
      });
    } else this.ast = message;
    if (!Array.isArray(this.ast)) throw new TypeError("A message must be provided as a String or AST.");
    this.formats = mergeConfigs(_a2.formats, overrideFormats), this.formatters = opts && opts.formatters || createDefaultFormatters(this.formatterCache);
  }
  static get defaultLocale() {
    return _a2.memoizedDefaultLocale || (_a2.memoizedDefaultLocale = new Intl.NumberFormat().resolvedOptions().locale), _a2.memoizedDefaultLocale;
  }
}, _a2.memoizedDefaultLocale = null, _a2.resolveLocale = (locales) => {
  if (typeof Intl.Locale > "u") return;
  let supportedLocales = Intl.NumberFormat.supportedLocalesOf(locales);
  return supportedLocales.length > 0 ? new Intl.Locale(supportedLocales[0]) : new Intl.Locale(typeof locales == "string" ? locales : locales[0]);
}, _a2.__parse = parse, _a2.formats = {
  number: {
    integer: { maximumFractionDigits: 0 },
    currency: { style: "currency" },
    percent: { style: "percent" }
  },
  date: {
    short: {
      month: "numeric",
      day: "numeric",
      year: "2-digit"
    },
    medium: {
      month: "short",
      day: "numeric",
      year: "numeric"
    },
    long: {
      month: "long",
      day: "numeric",
      year: "numeric"
    },
    full: {
      weekday: "long",
      month: "long",
      day: "numeric",
      year: "numeric"
    }
  },
  time: {
    short: {
      hour: "numeric",
      minute: "numeric"
    },
    medium: {
      hour: "numeric",
      minute: "numeric",
      second: "numeric"
    },
    long: {
      hour: "numeric",
      minute: "numeric",
      second: "numeric",
      timeZoneName: "short"
    },
    full: {
      hour: "numeric",
      minute: "numeric",
      second: "numeric",
      timeZoneName: "short"
    }
  }
}, _a2);

// client/src/net/retry.ts
var PAUSES_MS = [300, 1e3, 2e3], pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
async function fetchWithRetries(address, tries = 3) {
  for (let failures = 0; ; failures++)
    try {
      return await fetch(address);
    } catch (error) {
      if (failures + 1 >= tries) throw error;
      await pause(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
}

// client/src/i18n/words.ts
var RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufefc]/, RULE_NUMBERS = / ?\([EMBP]\d+(, [EMBP]\d+)*\)/g, catalogue = {}, compiled = /* @__PURE__ */ new Map();
async function loadCatalogue(address) {
  let { messages, languages: languages2 } = await (await fetchWithRetries(address, Number.POSITIVE_INFINITY)).json();
  setCatalogue(messages), setLanguages(languages2);
}
function setCatalogue(messages) {
  catalogue = messages, compiled.clear();
}
function t2(key3, ...[params]) {
  return format(key3, params ?? {});
}
function worded({ code: code4, params }, english = code4) {
  return (code4 in catalogue ? format(code4, params ?? {}) : english).replace(RULE_NUMBERS, "");
}
var listed = (items) => joined(items, "conjunction");
function format(key3, params) {
  let message = compiled.get(key3) ?? new IntlMessageFormat(catalogue[key3], LANGUAGE, {}, { ignoreTag: !0 });
  compiled.set(key3, message);
  let values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value == "number" ? value : { toString: () => plain(value) }
  ]);
  return message.formatToParts(Object.fromEntries(values)).map(({ value }) => typeof value == "string" ? value : isolated(String(value))).join("");
}
function plain(value) {
  return typeof value != "object" || value === null ? String(value) : "code" in value ? worded(value) : "or" in value ? joined(value.or, "disjunction") : listed(value);
}
function joined(items, type) {
  return new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, { type }).formatToParts(items.map(plain)).map(({ type: type2, value }) => type2 === "element" ? isolated(value) : value).join("");
}
function isolated(text) {
  return !RIGHT_TO_LEFT && !RIGHT_TO_LEFT_LETTER.test(text) ? text : `${text.includes("⁩") ? RIGHT_TO_LEFT ? "⁧" : "⁦" : "⁨"}${text}⁩`;
}

// client/src/net/api.ts
var LARGEST_FILE = 5e7, Refusal = class extends Error {
  constructor(message, code4 = "") {
    super(message);
    this.code = code4;
  }
};
async function api(path, body) {
  let answer = await (await accepted(path, body)).json().catch(() => null);
  if (answer === null) throw unreachable();
  return answer;
}
async function download(path, name) {
  saveFile(await (await accepted(path)).blob(), name);
}
function saveFile(file, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
async function accepted(path, body) {
  if (body instanceof Blob && body.size > LARGEST_FILE) throw new Refusal(t2("ui.file-too-large"));
  let response = await (body ? fetch(`api/${path}`, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }) : fetchWithRetries(`api/${path}`)).catch(() => null);
  if (response != null && response.ok) return response;
  let refusal = await (response == null ? void 0 : response.json().catch(() => null));
  throw refusal != null && refusal.code ? new Refusal(worded(refusal, refusal.error), refusal.code) : unreachable();
}
var unreachable = () => new Refusal(t2("ui.unreachable"), "ui.unreachable");

// client/src/net/storage.ts
function stored(key3, otherwise, area = "localStorage") {
  try {
    return JSON.parse(globalThis[area].getItem(`clew:${key3}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}
function store(key3, value, area = "localStorage") {
  try {
    value === null ? globalThis[area].removeItem(`clew:${key3}`) : globalThis[area].setItem(`clew:${key3}`, JSON.stringify(value));
  } catch {
  }
}
function forgetEverything() {
  try {
    for (let area of [localStorage, sessionStorage])
      for (let key3 of Object.keys(area)) key3.startsWith("clew:") && area.removeItem(key3);
  } catch {
  }
}

// client/src/net/worker.ts
var registerWorker = () => navigator.serviceWorker.register(`service-worker.js?lang=${LANGUAGE}`);
async function installWorker() {
  if (!new URLSearchParams(location.search).has("tv"))
    try {
      if (await registerWorker(), stored("notices-language", LANGUAGE) === LANGUAGE) return;
      await api(`notices/language?lang=${LANGUAGE}`, {}), store("notices-language", LANGUAGE);
    } catch {
    }
}

// node_modules/preact/hooks/dist/hooks.mjs
var t3, r2, u2, o2 = Object.is, i2 = 0, f2 = [], c2 = [], e2 = n, a2 = e2.__r, v2 = e2.diffed, l2 = e2.__c, h2 = e2.unmount;
function m2(n3) {
  var u4 = t3++;
  e2.__h && e2.__h(r2, u4, i2 || n3), i2 = 0;
  var o5 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o5.__[u4] || (o5.__[u4] = {});
}
function s2(n3) {
  return i2 = 1, p2(D2, n3);
}
function p2(n3, t5, u4) {
  var i4, f5 = m2(2);
  return f5.t = n3, f5.__c || (f5.__ = [u4 ? u4(t5) : D2(void 0, t5), function(n4) {
    var t6 = (f5.__N || f5.__)[0], r4 = f5.t(t6, n4);
    o2(t6, r4) || (f5.__N = [r4, f5.__[1]], f5.__c.setState({}));
  }], f5.__c = r2, r2.__f || (r2.__f = !0, r2.shouldComponentUpdate = (i4 = r2.shouldComponentUpdate, function(n4, t6, r4) {
    var u5 = this.__H;
    if (!u5) return !0;
    var f6 = !1, c4 = this.props != n4;
    if (u5.__.some(function(n5) {
      n5.__N && (f6 = !0, o2(n5.__[0], n5.__N[0]) || (c4 = !0));
    }), i4) {
      var e4 = i4.call(this, n4, t6, r4);
      return f6 ? e4 || c4 : e4;
    }
    return !f6 || c4;
  }))), f5.__;
}
function y2(n3, t5) {
  var u4 = m2(3);
  !e2.__s && C2(u4.__H, t5) && (u4.__P = !0, u4.__ = n3, u4.u = t5, r2.__H.__h.push(u4));
}
function d2(n3, t5) {
  var u4 = m2(4);
  !e2.__s && C2(u4.__H, t5) && (u4.__P = !1, u4.__ = n3, u4.u = t5, r2.__h.push(u4));
}
function _2(n3) {
  return i2 = 5, A2(function() {
    return { current: n3 };
  }, []);
}
function A2(n3, t5) {
  var r4 = m2(7);
  return C2(r4.__H, t5) && (r4.__ = n3(), r4.__H = t5), r4.__;
}
function F2(n3, t5) {
  return i2 = 8, A2(function() {
    return n3;
  }, t5);
}
function j2() {
  for (var n3 = m2(11), t5 = r2.__v; !n3.__; ) {
    var u4 = t5.__c || t5, o5 = u4.__m || !t5.__ && (u4.__m = ["P0", 0]);
    o5 && (n3.__ = o5[0] + "-" + o5[1]++), t5 = t5.__;
  }
  return n3.__;
}
function x2(n3) {
  for (var t5, r4 = [], u4 = function() {
    try {
      z2(t5);
    } catch (u5) {
      n3 ? e2.__e(u5, { __: (t5 = t5.__P) && t5.__v }) : (t5.__c = function() {
        throw u5;
      }, r4.push(t5));
    }
  }; t5 = c2.shift(); ) u4();
  c2 = r4;
}
function O2() {
  var n3;
  do
    for (x2(1); n3 = f2.shift(); ) {
      var t5 = n3.__H;
      if (n3.__P && t5) try {
        t5.__h.some(z2), t5.__h.some(B2), t5.__h = [];
      } catch (r4) {
        t5.__h = [], e2.__e(r4, n3.__v);
      }
    }
  while (c2.length);
}
e2.__k = x2, e2.__r = function(n3) {
  a2 && a2(n3);
  var u4 = n3.__c, o5 = u4.__H;
  o5 && (r2 == u4 ? u4.__h = [] : (o5.__h.some(z2), o5.__h.some(B2)), o5.__h = [], o5.__.some(function(n4) {
    n4.__N && (n4.__ = n4.__N), n4.u = n4.__N = void 0;
  })), r2 = u4, t3 = 0;
}, e2.diffed = function(n3) {
  v2 && v2(n3);
  var t5 = n3.__c;
  t5 && t5.__H && (t5.__H.__h.length && k2(f2.push(t5)), t5.__H.__.some(function(n4) {
    n4.u && (n4.__H = n4.u);
  })), r2 = null;
}, e2.__c = function(n3, t5) {
  t5.some(function(n4) {
    try {
      n4.__h.some(z2), n4.__h = n4.__h.filter(function(n5) {
        return !n5.__ || B2(n5);
      });
    } catch (t6) {
      n4.__h = [function() {
        throw t6;
      }];
    }
  }), l2 && l2(n3, t5);
}, e2.unmount = function(n3) {
  h2 && h2(n3);
  var t5, r4, u4 = n3.__c;
  u4 && u4.__H && (u4.__H.__.some(function(u5) {
    try {
      if (u5.__P && u5.__c) {
        if (r4 === void 0) {
          for (r4 = n3.__; r4 && (!r4.__c || !r4.__c.__P); ) r4 = r4.__;
          r4 = r4 && r4.__c;
        }
        u5.__P = r4, k2(c2.push(u5));
      } else z2(u5);
    } catch (n4) {
      t5 = n4;
    }
  }), u4.__H = void 0, t5 && e2.__e(t5, u4.__v));
};
var P2 = typeof requestAnimationFrame == "function";
function g2(n3) {
  var t5 = function() {
    clearTimeout(r4), P2 && cancelAnimationFrame(u4), setTimeout(n3);
  }, r4 = setTimeout(t5, 35), u4 = P2 && requestAnimationFrame(t5);
}
function k2(n3) {
  n3 != 1 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n3) {
  var t5 = n3.__c;
  typeof t5 == "function" && (n3.__c = void 0, t5());
}
function B2(n3) {
  n3.__c = n3.__();
}
function C2(n3, t5) {
  return !n3 || n3.length != t5.length || t5.some(function(t6, r4) {
    return !o2(t6, n3[r4]);
  });
}
function D2(n3, t5) {
  return typeof t5 == "function" ? t5(n3) : t5;
}

// node_modules/@preact/signals-core/dist/signals-core.module.js
var i3 = /* @__PURE__ */ Symbol.for("preact-signals");
function t4() {
  if (e3 > 1)
    e3--;
  else {
    var i4, t5 = !1;
    for ((function() {
      var i5 = c3;
      for (c3 = void 0; i5 !== void 0; ) {
        var t6 = i5.S;
        if (t6.v === i5.v) for (var n4 = t6.t; n4 !== void 0; n4 = n4.x) n4.i === i5.i && (n4.i = t6.i);
        i5 = i5.o;
      }
    })(); v3 !== void 0; ) {
      var n3 = v3;
      for (v3 = void 0, h3++; n3 !== void 0; ) {
        var r4 = n3.u;
        if (n3.u = void 0, n3.f &= -3, !(8 & n3.f) && w2(n3)) try {
          n3.c();
        } catch (n4) {
          t5 || (i4 = n4, t5 = !0);
        }
        n3 = r4;
      }
    }
    if (h3 = 0, e3--, t5) throw i4;
  }
}
function n2(i4) {
  if (e3 > 0) return i4();
  u3 = ++s3, e3++;
  try {
    return i4();
  } finally {
    t4();
  }
}
var r3, o3 = void 0;
function f3(i4) {
  var t5 = o3, n3 = r3;
  o3 = void 0, r3 = void 0;
  try {
    return i4();
  } finally {
    o3 = t5, r3 = n3;
  }
}
var v3 = void 0, e3 = 0, h3 = 0, s3 = 0, u3 = 0, c3 = void 0, a3 = 0;
function d3(i4) {
  if (o3 !== void 0) {
    var t5 = i4.n;
    if (t5 === void 0 || t5.t !== o3)
      return t5 = { i: 0, S: i4, p: o3.s, n: void 0, t: o3, e: void 0, x: void 0, r: t5 }, o3.s !== void 0 && (o3.s.n = t5), o3.s = t5, i4.n = t5, 32 & o3.f && i4.S(t5), t5;
    if (t5.i === -1)
      return t5.i = 0, t5.n !== void 0 && (t5.n.p = t5.p, t5.p !== void 0 && (t5.p.n = t5.n), t5.p = o3.s, t5.n = void 0, o3.s.n = t5, o3.s = t5), t5;
  }
}
function l3(i4, t5) {
  this.v = i4, this.i = 0, this.n = void 0, this.t = void 0, this.l = 0, this.W = t5 == null ? void 0 : t5.watched, this.Z = t5 == null ? void 0 : t5.unwatched, this.name = t5 == null ? void 0 : t5.name;
}
l3.prototype.brand = i3;
l3.prototype.h = function() {
  return !0;
};
l3.prototype.S = function(i4) {
  var t5 = this, n3 = this.t;
  n3 !== i4 && i4.e === void 0 && (i4.x = n3, this.t = i4, n3 !== void 0 ? n3.e = i4 : f3(function() {
    var i5;
    (i5 = t5.W) == null || i5.call(t5);
  }));
};
l3.prototype.U = function(i4) {
  var t5 = this;
  if (this.t !== void 0) {
    var n3 = i4.e, r4 = i4.x;
    n3 !== void 0 && (n3.x = r4, i4.e = void 0), r4 !== void 0 && (r4.e = n3, i4.x = void 0), i4 === this.t && (this.t = r4, r4 === void 0 && f3(function() {
      var i5;
      (i5 = t5.Z) == null || i5.call(t5);
    }));
  }
};
l3.prototype.subscribe = function(i4) {
  var t5 = this;
  return x3(function() {
    var n3 = t5.value;
    f3(function() {
      return i4(n3);
    });
  }, { name: "sub" });
};
l3.prototype.valueOf = function() {
  return this.value;
};
l3.prototype.toString = function() {
  return this.value + "";
};
l3.prototype.toJSON = function() {
  return this.value;
};
l3.prototype.peek = function() {
  var i4 = this;
  return f3(function() {
    return i4.value;
  });
};
Object.defineProperty(l3.prototype, "value", { get: function() {
  var i4 = d3(this);
  return i4 !== void 0 && (i4.i = this.i), this.v;
}, set: function(i4) {
  if (i4 !== this.v) {
    if (h3 > 100) throw new Error("Cycle detected");
    (function(i5) {
      e3 !== 0 && h3 === 0 && i5.l !== u3 && (i5.l = u3, c3 = { S: i5, v: i5.v, i: i5.i, o: c3 });
    })(this), this.v = i4, this.i++, a3++, e3++;
    try {
      for (var n3 = this.t; n3 !== void 0; n3 = n3.x) n3.t.N();
    } finally {
      t4();
    }
  }
} });
function y3(i4, t5) {
  return new l3(i4, t5);
}
function w2(i4) {
  for (var t5 = i4.s; t5 !== void 0; t5 = t5.n) if (t5.S.i !== t5.i || !t5.S.h() || t5.S.i !== t5.i) return !0;
  return !1;
}
function b(i4) {
  for (var t5 = i4.s; t5 !== void 0; t5 = t5.n) {
    var n3 = t5.S.n;
    if (n3 !== void 0 && (t5.r = n3), t5.S.n = t5, t5.i = -1, t5.n === void 0) {
      i4.s = t5;
      break;
    }
  }
}
function _3(i4) {
  for (var t5 = i4.s, n3 = void 0; t5 !== void 0; ) {
    var r4 = t5.p;
    t5.i === -1 ? (t5.S.U(t5), r4 !== void 0 && (r4.n = t5.n), t5.n !== void 0 && (t5.n.p = r4)) : n3 = t5, t5.S.n = t5.r, t5.r !== void 0 && (t5.r = void 0), t5 = r4;
  }
  i4.s = n3;
}
function j3(i4, t5) {
  l3.call(this, void 0, t5), this.x = i4, this.s = void 0, this.g = a3 - 1, this.f = 4;
}
j3.prototype = new l3();
j3.prototype.h = function() {
  if (this.f &= -3, 1 & this.f) return !1;
  if ((36 & this.f) == 32 || (this.f &= -5, this.g === a3)) return !0;
  if (this.g = a3, this.f |= 1, this.i > 0 && !w2(this))
    return this.f &= -2, !0;
  var i4 = o3;
  try {
    b(this), o3 = this;
    var t5 = this.x();
    (16 & this.f || this.v !== t5 || this.i === 0) && (this.v = t5, this.f &= -17, this.i++);
  } catch (i5) {
    this.v = i5, this.f |= 16, this.i++;
  }
  return o3 = i4, _3(this), this.f &= -2, !0;
};
j3.prototype.S = function(i4) {
  if (this.t === void 0) {
    this.f |= 36;
    for (var t5 = this.s; t5 !== void 0; t5 = t5.n) t5.S.S(t5);
  }
  l3.prototype.S.call(this, i4);
};
j3.prototype.U = function(i4) {
  if (this.t !== void 0 && (l3.prototype.U.call(this, i4), this.t === void 0)) {
    this.f &= -33;
    for (var t5 = this.s; t5 !== void 0; t5 = t5.n) t5.S.U(t5);
  }
};
j3.prototype.N = function() {
  if (!(2 & this.f)) {
    this.f |= 6;
    for (var i4 = this.t; i4 !== void 0; i4 = i4.x) i4.t.N();
  }
};
Object.defineProperty(j3.prototype, "value", { get: function() {
  if (1 & this.f) throw new Error("Cycle detected");
  var i4 = d3(this);
  if (this.h(), i4 !== void 0 && (i4.i = this.i), 16 & this.f) throw this.v;
  return this.v;
} });
function p3(i4, t5) {
  return new j3(i4, t5);
}
function O3(i4) {
  var n3 = i4.j;
  if (i4.j = void 0, typeof n3 == "function") {
    e3++;
    var r4 = o3;
    o3 = void 0;
    try {
      n3();
    } catch (t5) {
      throw i4.x = void 0, i4.f &= -2, i4.f |= 8, m3(i4), t5;
    } finally {
      o3 = r4, t4();
    }
  }
}
function m3(i4) {
  for (var t5 = i4.s; t5 !== void 0; t5 = t5.n) t5.S.U(t5);
  i4.s = void 0, O3(i4);
}
function g3(i4) {
  if (o3 !== this) throw new Error("Out-of-order effect");
  _3(this), o3 = i4, this.f &= -2;
  try {
    8 & this.f && m3(this);
  } finally {
    t4();
  }
}
function S2(i4, t5) {
  this.x = i4, this.j = void 0, this.s = void 0, this.u = void 0, this.f = 32, this.name = t5 == null ? void 0 : t5.name, r3 && r3.push(this);
}
S2.prototype.c = function() {
  var i4 = this.S();
  try {
    if (8 & this.f || this.x === void 0) return;
    var t5 = this.x();
    typeof t5 == "function" && (this.j = t5);
  } finally {
    i4();
  }
};
S2.prototype.S = function() {
  if (1 & this.f) throw new Error("Cycle detected");
  this.f |= 1, this.f &= -9, O3(this), b(this), e3++;
  var i4 = o3;
  return o3 = this, g3.bind(this, i4);
};
S2.prototype.N = function() {
  2 & this.f || (this.f |= 2, this.u = v3, v3 = this);
};
S2.prototype.d = function() {
  this.x = void 0, this.f |= 8, 1 & this.f || m3(this);
};
S2.prototype.dispose = function() {
  this.d();
};
function x3(i4, t5) {
  var n3 = new S2(i4, t5);
  try {
    n3.c();
  } catch (i5) {
    throw n3.d(), i5;
  }
  var r4 = n3.d.bind(n3);
  return r4[Symbol.dispose] = r4, r4;
}

// node_modules/@preact/signals/dist/signals.module.js
var m4, y4, _4, b2 = typeof window < "u" && !!window.__PREACT_SIGNALS_DEVTOOLS__;
var w3 = [];
x3(function() {
  m4 = this.N;
})();
function k3(n3, i4) {
  n[n3] = i4.bind(null, n[n3] || function() {
  });
}
function A3(n3) {
  if (_4) {
    var i4 = _4;
    _4 = void 0, i4();
  }
  _4 = n3 && n3.S();
}
function q(n3) {
  var i4 = this, r4 = n3.data, t5 = useSignal(r4);
  t5.name = "ReactiveDom", t5.value = r4;
  var e4 = A2(function() {
    for (var n4 = i4, r5 = i4.__v; r5 = r5.__; ) if (r5.__c) {
      r5.__c.__$f |= 4;
      break;
    }
    var f5 = p3(function() {
      var n5 = t5.value.value;
      return n5 === 0 ? 0 : n5 === !0 ? "" : n5 || "";
    }), e5 = p3(function() {
      return !Array.isArray(f5.value) && !r(f5.value);
    }), u5 = x3(function() {
      if (this.N = C3, e5.value) {
        var i5 = f5.value;
        n4.__v && n4.__v.__e && n4.__v.__e.nodeType === 3 && (n4.__v.__e.data = i5);
      }
    }), a6 = i4.__$u.d;
    return i4.__$u.d = function() {
      u5(), a6.call(this);
    }, [e5, f5];
  }, []), u4 = e4[0], a5 = e4[1];
  return u4.value ? a5.peek() : a5.value;
}
q.displayName = "ReactiveTextNode";
Object.defineProperties(l3.prototype, { constructor: { configurable: !0, value: k($, null).constructor }, type: { configurable: !0, value: q }, props: { configurable: !0, get: function() {
  var n3 = this;
  return { data: { get value() {
    return n3.value;
  } } };
} }, __b: { configurable: !0, value: 1 } });
k3("__b", function(n3, i4) {
  if (A3(), y4 = void 0, typeof i4.type == "string") {
    var r4, t5 = i4.props;
    for (var o5 in t5) if (o5 !== "children") {
      var f5 = t5[o5];
      f5 instanceof l3 && (r4 || (i4.__np = r4 = {}), r4[o5] = f5, t5[o5] = f5.peek());
    }
  }
  n3(i4);
});
k3("__r", function(n3, r4) {
  if (n3(r4), r4.type !== $) {
    A3();
    var t5, o5 = r4.__c;
    o5 && (o5.__$f &= -2, (t5 = o5.__$u) === void 0 && (o5.__$u = t5 = (function(n4, i4) {
      var r5;
      return x3(function() {
        r5 = this;
      }, { name: i4 }), r5.c = n4, r5;
    })(/* @__PURE__ */ (function(n4) {
      return function() {
        var i4;
        b2 && ((i4 = this.y) == null || i4.call(this)), n4.__$f |= 1, n4.setState({});
      };
    })(o5), typeof r4.type == "function" ? r4.type.displayName || r4.type.name : ""))), y4 = o5, A3(t5);
  }
});
k3("__e", function(n3, i4, r4, t5) {
  A3(), y4 = void 0, n3(i4, r4, t5);
});
k3("diffed", function(n3, i4) {
  A3(), y4 = void 0;
  var r4;
  if (typeof i4.type == "string" && (r4 = i4.__e)) {
    var t5 = i4.__np, o5 = i4.props, f5 = r4.U;
    if (f5) for (var e4 in f5) {
      var u4 = f5[e4];
      u4 === void 0 || t5 && e4 in t5 || (u4.d(), f5[e4] = void 0);
    }
    if (t5) {
      f5 || (f5 = {}, r4.U = f5);
      for (var a5 in t5) {
        var c4 = f5[a5], v4 = t5[a5];
        c4 === void 0 ? (c4 = S3(r4, a5, v4, o5), f5[a5] = c4) : c4.o(v4, o5);
      }
    }
  }
  n3(i4);
});
function S3(n3, i4, r4, t5) {
  var o5 = i4 in n3 && n3.ownerSVGElement === void 0, f5 = y3(r4);
  return { o: function(n4, i5) {
    f5.value = n4, t5 = i5;
  }, d: x3(function() {
    this.N = C3;
    var r5 = f5.value.value;
    t5[i4] !== r5 && (t5[i4] = r5, o5 ? n3[i4] = r5 : r5 != null && (r5 !== !1 || i4[4] === "-") ? n3.setAttribute(i4, r5) : n3.removeAttribute(i4));
  }) };
}
k3("unmount", function(n3, i4) {
  if (typeof i4.type == "string") {
    var r4 = i4.__e;
    if (r4) {
      var t5 = r4.U;
      if (t5) {
        r4.U = void 0;
        for (var o5 in t5) {
          var f5 = t5[o5];
          f5 && f5.d();
        }
      }
    }
    var e4 = i4.__np;
    if (e4) {
      var u4 = i4.props;
      for (var a5 in e4) u4[a5] = e4[a5];
    }
    i4.__np = void 0;
  } else {
    var c4 = i4.__c;
    if (c4) {
      c4.__$f |= 8;
      var v4 = c4.__$u;
      v4 && (c4.__$u = void 0, v4.d());
      var s4 = c4.__$m;
      if (s4) {
        c4.__$m = void 0;
        for (var l4; l4 = s4.pop(); ) l4[Symbol.dispose] && l4[Symbol.dispose]();
      }
    }
  }
  n3(i4);
});
k3("__k", function(n3) {
  return f3(n3);
});
k3("__h", function(n3, i4, r4, t5) {
  t5 < 3 && (i4.__$f |= 2), n3(i4, r4, t5);
});
x.prototype.shouldComponentUpdate = function(n3, i4) {
  if (this.__R) return !0;
  var r4 = this.__$u, t5 = r4 && r4.s !== void 0;
  for (var o5 in i4) return !0;
  if (this.__f || typeof this.u == "boolean" && this.u === !0) {
    var f5 = 2 & this.__$f;
    if (!(t5 || f5 || 4 & this.__$f) || 1 & this.__$f) return !0;
  } else if (!(t5 || 4 & this.__$f) || 3 & this.__$f) return !0;
  for (var e4 in n3) if (e4 !== "__source" && n3[e4] !== this.props[e4]) return !0;
  for (var u4 in this.props) if (!(u4 in n3)) return !0;
  return !1;
};
function useSignal(n3, i4) {
  return A2(function() {
    return y3(n3, i4);
  }, []);
}
var F3 = function(n3) {
  queueMicrotask(function() {
    queueMicrotask(n3);
  });
};
function j4() {
  n2(function() {
    for (var n3; n3 = w3.shift(); ) m4.call(n3);
  });
}
function C3() {
  w3.push(this) === 1 && (n.requestAnimationFrame || F3)(j4);
}

// client/src/themes/preferences.ts
var DEFAULTS = {
  theme: "night",
  plain: !1,
  sound: !1,
  music: !1,
  soundOffered: !1,
  autoWalk: !0
};
function readPreferences() {
  let saved = stored("preferences", {}), notebook = saved.theme === "notebook" || saved.theme === "light";
  return { ...DEFAULTS, ...saved, theme: notebook ? "notebook" : "night" };
}
var preferences = y3(readPreferences()), showsMinotaur = y3(!1), disguised = p3(() => preferences.value.plain && showsMinotaur.value), theme = p3(() => disguised.value ? "notebook" : preferences.value.theme);
var still = () => theme.peek() === "notebook" || matchMedia("(prefers-reduced-motion: reduce)").matches;
function followTheme() {
  x3(() => {
    document.documentElement.dataset.theme = theme.value;
  }), addEventListener("storage", () => {
    preferences.value = readPreferences();
  });
}

// client/src/art/figures.svg
var figures_default = `<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="figure-minotaur" viewBox="0 0 200 200" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M100 108c-20 0-32 8-46 20-30 0-46 20-45 44q-6 12-5 28h192q1-16-5-28c1-24-15-44-45-44-14-12-26-20-46-20z"/><g id="minotaur-half"><path d="M21 164q5-21 29-23m-10 59q-2-15 5-27m8 9q20 15 42 4m-76 1q6-9 14-7m25-28q8 10 18 12" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M70 62c-30 4-58-12-56-56 12 26 32 32 62 32z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M46 36l-7 19m18-16l-4 21" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M62 72c-16-8-32-2-40 10 12 10 28 10 42 4z"/><path d="M34 81c8-4 16-4 24-1" fill="none" stroke="#d9632f" stroke-width="3"/></g><use href="#minotaur-half" transform="matrix(-1 0 0 1 200 0)"/><path d="M100 28c-24 0-42 14-42 42 0 22 10 36 14 56h56c4-20 14-34 14-56 0-28-18-42-42-42z"/><path d="M100 103c-22 0-36 8-36 25 0 16 14 24 36 24 22 0 36-8 36-24 0-17-14-25-36-25z" fill="#d9632f" stroke="#1d1420" stroke-width="4"/><g id="minotaur-face"><path d="M100 44c-6-10-19-2-12 7m-4-7c-9-4-15 6-7 11m23 1q-4 7-10 4" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M66 74l26 13c-8 10-25 7-26-13z" fill="#fbefd5"/><circle cx="81" cy="84" r="5"/><path d="M64 67l29 14" fill="none" stroke="#d9632f" stroke-width="4"/><path d="M78 117c10-3 17 14 9 17-7 2-15-14-9-17z"/></g><use href="#minotaur-face" transform="matrix(-1 0 0 1 200 0)"/><path d="M92 97q8-3 16 0" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M87 131a18 19 0 1 0 26 0" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M87 131a18 19 0 1 0 26 0" fill="none" stroke="#f6b93b" stroke-width="6"/>
</symbol>
<symbol id="figure-sphinx" viewBox="0 0 200 200" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 180c-36 4-42-24-28-38" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M19 144c-3-13 7-21 20-20-2 11-5 23-20 20z"/><path d="M46 190c-14-30 8-56 46-66l26-44h30c14 16 14 38 6 56l-1 41c12 0 17 5 17 13h-33l-7-42c-6 8-14 12-22 14l-5 16c11 0 16 4 16 12z"/><path d="M62 154c14-16 42-4 30 22m15 8v4m51-4v4m-26-56q-1 8 2 14" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M126 122q-22 11-39 1-19 1-28-14-16-5-18-22-11-11-6-28c-5-27 17-47 39-42 18 5 16 25 2 26 0 26 24 35 48 47z" fill="#f6b93b" stroke="#1d1420" stroke-width="4"/><path d="M87 123q12 0 22-5m-50-9q22 8 46 3m-64-25q26 20 63 17m-69-45q22 32 72 38m-31-54c-8 0-10-8-5-11m-17 8q0 34 44 49" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M126 86c-22 0-32 18-22 38q20 2 26-12z" fill="#d9632f" stroke="#1d1420" stroke-width="3"/><path d="M108 101l14 3m-14 7h15m-9-18l9 5" fill="none" stroke="#1d1420" stroke-width="2"/><path d="M134 34h24l2 14 8 13-7 3 1 5-2 2c1 9-4 11-12 10l2 11h-22z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><path d="M162 41c0-17-15-23-29-21-18 4-20 22-18 38l-3 34h18c6-14 2-28 8-42 8-1 13-6 24-9z"/><path d="M130 29l-2-15 9 6 4-12 7 12 9-5-2 15z" fill="#f6b93b" stroke="#1d1420" stroke-width="3"/><path d="M118 44q22 0 37-14" fill="none" stroke="#f6b93b" stroke-width="5"/><path d="M121 56c3 8-3 18-1 28m8-30c2 10-3 18-1 30" fill="none" stroke="#d9632f" stroke-width="2"/><path d="M144 55q7-7 13 0-6 5-13 0z"/><path d="M152 68q4 4 9 2m-16-21q6-3 11-1" fill="none" stroke="#1d1420" stroke-width="2"/><circle cx="137" cy="64" r="3" fill="#f6b93b" stroke="#1d1420" stroke-width="2"/><path d="M134 101q10 4 20-3" fill="none" stroke="#f6b93b" stroke-width="5" stroke-dasharray="0 7"/>
</symbol>
<symbol id="figure-treasure" viewBox="0 0 200 200" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<g id="treasure-half"><path d="M72 50c-46-16-50 42-16 52" fill="none" stroke="#1d1420" stroke-width="16"/><path d="M72 50c-46-16-50 42-16 52" fill="none" stroke="#f6b93b" stroke-width="7"/></g><use href="#treasure-half" transform="matrix(-1 0 0 1 200 0)"/><path d="M100 22h-38c0 12 15 12 15 34-25 10-33 34-27 58 6 24 28 40 36 54q-4 8-16 11v7h60v-7q-12-3-16-11c8-14 30-30 36-54 6-24-2-48-27-58 0-22 15-22 15-34h-38z" fill="#f6b93b" stroke="#1d1420" stroke-width="5"/><path d="M50 88h100q4 18-5 38h-90q-9-20-5-38z"/><path d="M58 117v-20h16v11h-7m-9 9h24v-20h16v11h-7m-9 9h24v-20h16v11h-7m-9 9h24v-20h13v11h-6m-7 9h11" fill="none" stroke="#f6b93b" stroke-width="4"/><path d="M72 35h56m-51 21h46m-37 112h28" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M75 133h14l3 26zm18 0h14l-7 28zm18 0h14l-17 26z"/><path d="M64 79q5-8 15-12" fill="none" stroke="#fbefd5" stroke-width="5"/><path d="M92 73h36" fill="none" stroke="#1d1420" stroke-width="6" stroke-dasharray="0 12"/><path d="M170 10q2 14 15 16-13 2-15 16-2-14-15-16 13-2 15-16zm-138 120q2 11 12 13-10 2-12 13-2-11-12-13 10-2 12-13z" fill="#fbefd5"/>
</symbol>
<symbol id="figure-logo" viewBox="0 0 330 110" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M78 30v-16h-64v76h64v-16m26-64v80m80 0h-54v-48h54v24h-30m56-24v48h28v-30 30h28v-48" fill="none" stroke="currentColor" stroke-width="13"/><path d="M14 106h256c22 0 14-18 30-22" fill="none" stroke="#ee3f35" stroke-width="4"/><circle cx="303" cy="76" r="22" fill="#ee3f35"/><path d="M293 58q18 10 22 35m-12-37q15 9 19 29m-38-16l13-7m-14 17l21-10m-16 20l21-11m-11 17l14-8" fill="none" stroke="#8f1d1c" stroke-width="2"/>
</symbol>
<symbol id="figure-minotaur-token" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<circle cx="50" cy="52" r="45" fill="#e8864a" stroke="#1d1420" stroke-width="4"/><g id="token-horn"><path d="M36 39c-22 3-34-11-30-35 7 16 16 19 34 19z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M32 44q-13-4-20 6 10 9 22 4z"/></g><use href="#token-horn" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 19c-16 0-24 9-23 25q1 14 6 26h34q5-12 6-26c1-16-7-25-23-25z"/><path d="M50 61q-21 0-21 14 0 13 21 13 21 0 21-13 0-14-21-14z" fill="#d9632f" stroke="#1d1420" stroke-width="4"/><g id="token-eye"><path d="M31 39l16 9c-5 9-17 5-16-9z" fill="#fbefd5"/><circle cx="40" cy="47" r="3"/><ellipse cx="41" cy="73" rx="4" ry="5"/></g><use href="#token-eye" transform="matrix(-1 0 0 1 100 0)"/><path d="M42 79a9 10 0 1 0 16 0" fill="none" stroke="#1d1420" stroke-width="8"/><path d="M42 79a9 10 0 1 0 16 0" fill="none" stroke="#f6b93b" stroke-width="4"/>
</symbol>
<symbol id="figure-door" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M16 38h68v48h-68z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M34 86v-38h32v38z" fill="#f6b93b" stroke="#1d1420" stroke-width="4"/><path d="M42 84v-27h16v27z" fill="#ffe08a"/><path d="M25 50v28m50-28v28" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M5 33l45-27 45 27v7h-90z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M26 31l24-14 24 14z" fill="#d9632f"/><path d="M7 85h86v10h-86z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/>
</symbol>
<symbol id="figure-clew" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 84q16 12 28 6t16 2" fill="none" stroke="#1d1420" stroke-width="10"/><path d="M50 84q16 12 28 6t16 2" fill="none" stroke="#ee3f35" stroke-width="5"/><circle cx="48" cy="47" r="40" fill="#ee3f35" stroke="#1d1420" stroke-width="4"/><path d="M28 16q34 18 38 64m-23-69q30 19 34 59m-17-57q20 15 24 39m-71-14q11-11 25-15m-26 31q14-15 36-21m-29 36q15-17 37-24m-25 35q13-15 31-21m-14 25q7-8 17-12" fill="none" stroke="#8f1d1c" stroke-width="3"/>
</symbol>
<symbol id="figure-wreath" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<g id="wreath-half"><path d="M60 97q-6-6-16-6a41 41 0 0 1-19-73" fill="none" stroke="#b9790f" stroke-width="3"/><path d="M25 18q11 2 16-8-11-3-16 8zm-9 9q10-6 6-17-10 6-6 17zm0 0q10 2 16-7-10-2-16 7zm-6 15q6-9-2-18-6 10 2 18zm0 0q10-2 12-13-11 3-12 13zm0 17q2-12-8-17-2 12 8 17zm0 0q9-7 6-17-9 6-6 17zm6 15q-2-12-14-12 3 11 14 12zm0 0q6-10 0-18-6 9 0 18zm12 11q-6-10-17-6 7 10 17 6zm0 0q2-11-7-16-2 11 7 16zm16 5q-10-5-18 2 9 6 18-2zm0 0q-3-10-14-11 3 10 14 11z" fill="#f6b93b" stroke="#1d1420" stroke-width="1"/></g><use href="#wreath-half" transform="matrix(-1 0 0 1 100 0)"/><circle cx="50" cy="92" r="3" fill="#ee3f35" stroke="#1d1420" stroke-width="1"/>
</symbol>
</svg>
`;

// client/src/art/icons.svg
var icons_default = `<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="icon-menu" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 6h16M4 12h16M4 18h16"/></symbol>
<symbol id="icon-globe" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"><circle cx="12" cy="12" r="10"/><ellipse cx="12" cy="12" rx="4.3" ry="10"/><path d="M3 8.5h18M3 15.5h18"/></symbol>
<symbol id="icon-close" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 6l12 12M18 6 6 18"/></symbol>
<symbol id="icon-back" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M15 5l-7 7 7 7"/></symbol>
<symbol id="icon-forward" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 5l7 7-7 7"/></symbol>
<symbol id="icon-up" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 15l7-7 7 7"/></symbol>
<symbol id="icon-down" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 9l7 7 7-7"/></symbol>
<symbol id="icon-first" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 5v14M18 5l-7 7 7 7"/></symbol>
<symbol id="icon-last" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M18 5v14M6 5l7 7-7 7"/></symbol>
<symbol id="icon-play" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M7 5v14l12-7Z" fill="currentColor"/></symbol>
<symbol id="icon-pause" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 5h3v14H6ZM15 5h3v14h-3Z" fill="currentColor"/></symbol>
<symbol id="icon-undo" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M8 4 3 9l5 5M3 9h12a5 5 0 0 1 0 11h-4"/></symbol>
<symbol id="icon-redo" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M16 4l5 5-5 5M21 9H9a5 5 0 0 0 0 11h4"/></symbol>
<symbol id="icon-check" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 13l5 5L20 6"/></symbol>
<symbol id="icon-cross" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 6l1-1 13 13-1 1ZM18 5l1 1L6 19l-1-1Z" fill="currentColor"/></symbol>
<symbol id="icon-plus" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 5v14M5 12h14"/></symbol>
<symbol id="icon-minus" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 12h14"/></symbol>
<symbol id="icon-more" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0M11 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0M19 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0" fill="currentColor"/></symbol>
<symbol id="icon-log" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 6h0M4 12h0M4 18h0M9 6h11M9 12h11M9 18h8"/></symbol>
<symbol id="icon-help" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M7 8c0-7 11-6 10 0-1 4-5 3-5 7M12 20h0"/></symbol>
<symbol id="icon-sound" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M15 9q2 3 0 6M19 6q5 6 0 12"/><path d="M3 10h3l4-4v12l-4-4H3Z" fill="currentColor"/></symbol>
<symbol id="icon-music" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 18V6l11-2v12"/><path d="M5 18a2 2 0 0 0 4 0 2 2 0 0 0-4 0M16 16a2 2 0 0 0 4 0 2 2 0 0 0-4 0" fill="currentColor"/></symbol>
<symbol id="icon-tv" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 4h16q2 0 2 2v8q0 2-2 2H4q-2 0-2-2V6q0-2 2-2M8 21h8"/></symbol>
<symbol id="icon-lock" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 16h0"/></symbol>
<symbol id="icon-link" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 15l6-6M11 6l2-2a5 5 0 0 1 7 7l-2 2M13 18l-2 2a5 5 0 0 1-7-7l2-2"/></symbol>
<symbol id="icon-copy" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 9h12v12H9ZM4 15H3V3h12v1"/></symbol>
<symbol id="icon-print" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7Z"/></symbol>
<symbol id="icon-pencil" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 21l1-6L16 3l5 5L9 20ZM13 6l5 5"/></symbol>
<symbol id="icon-eraser" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M21 20H8l-5-5L14 4l7 7-9 9M8 10l7 7"/></symbol>
<symbol id="icon-eye" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12c5-9 15-9 20 0-5 9-15 9-20 0Z"/><path d="M10 12a2 2 0 0 0 4 0 2 2 0 0 0-4 0" fill="currentColor"/></symbol>
<symbol id="icon-star" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3l3 6 6 1-5 4 2 6-6-3-6 3 2-6-5-4 6-1Z" fill="currentColor"/></symbol>
<symbol id="icon-bot" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 8h12q3 0 3 3v7q0 3-3 3H6q-3 0-3-3v-7q0-3 3-3M12 8V3M9 13v2M15 13v2"/></symbol>
<symbol id="icon-clock" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0M12 8v4l3 2"/></symbol>
<symbol id="icon-hint" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 17c0-4-4-4-4-8 0-9 14-9 14 0 0 4-4 4-4 8ZM10 22h4"/></symbol>
<symbol id="icon-swap" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 7h16l-4-4M20 7l-4 4M20 17H4l4 4M4 17l4-4"/></symbol>
<symbol id="icon-trash" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 7h18M9 7V3h6v4M5 7l2 14h10l2-14M12 12v4"/></symbol>
<symbol id="icon-download" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3v12M7 10l5 5 5-5M4 18v3h16v-3"/></symbol>
<symbol id="icon-upload" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 15V3M7 8l5-5 5 5M4 18v3h16v-3"/></symbol>
<symbol id="icon-fullscreen" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6"/></symbol>
<symbol id="icon-chat" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 4h18v12h-9l-5 5v-5H3zM8 10h8"/></symbol>
<symbol id="icon-smile" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12a10 10 0 0 0 20 0 10 10 0 0 0-20 0M9 9h0M15 9h0M8 14q4 5 8 0"/></symbol>
<symbol id="icon-maze" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 3H3v18h6v-6M15 3h6v18h-6M9 9h6v6h6"/></symbol>
<symbol id="icon-move" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12h20M12 2v20M5 9l-3 3 3 3M19 9l3 3-3 3M9 5l3-3 3 3M9 19l3 3 3-3"/></symbol>
<symbol id="icon-flag" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 22V3M5 4h15l-4 5 4 5H5"/></symbol>
<symbol id="icon-user" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M8 7a4 4 0 0 0 8 0 4 4 0 0 0-8 0M4 21c1-7 15-7 16 0"/></symbol>
</svg>
`;

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f4 = /* @__PURE__ */ Symbol.for("pv"), o4 = 0;
function a4(t5, e4, n3, u4, a5, i4) {
  e4 || (e4 = {});
  var c4, l4, p4 = e4;
  if ("ref" in p4 && typeof t5 != "function") for (l4 in p4 = {}, e4) l4 == "ref" ? c4 = e4[l4] : p4[l4] = e4[l4];
  var s4 = { type: t5, props: p4, key: n3, ref: c4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f4, __v: --o4, __i: -1, __u: 0 };
  return (a5 || i4) && (s4.__source = a5, s4.__self = i4), n.vnode && n.vnode(s4), s4;
}

// client/src/art/art.tsx
function addSprite(markup) {
  let holder = Object.assign(document.createElement("div"), { className: "sprites", innerHTML: markup });
  holder.setAttribute("aria-hidden", "true"), document.body.append(holder);
}
addSprite(figures_default + icons_default);
function Drawing({ id, class: name }) {
  return /* @__PURE__ */ a4("svg", { class: name, "aria-hidden": "true", children: /* @__PURE__ */ a4("use", { href: `#${id}`, width: "100%", height: "100%" }) });
}
var Icon = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `icon-${name}`, class: `icon icon-${name}` }), Figure = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `figure-${name}`, class: `figure figure-${name}` });
function Meander() {
  let id = j2();
  return /* @__PURE__ */ a4("svg", { class: "meander", "aria-hidden": "true", children: [
    /* @__PURE__ */ a4("pattern", { id, width: "20", height: "16", patternUnits: "userSpaceOnUse", children: /* @__PURE__ */ a4("path", { d: "M0 15h20M3 15V2h13v9H8V6h4", fill: "none", stroke: "currentColor", "stroke-width": "2" }) }),
    /* @__PURE__ */ a4("rect", { width: "100%", height: "16", fill: `url(#${id})` })
  ] });
}

// client/src/ui/toast.tsx
var TOAST_MS = 5e3, UNDO_MS = 12e3, shown = y3(null), timer;
function toast(text, undo, verb) {
  shown.value = { text, undo, verb }, clearTimeout(timer), timer = setTimeout(clearToast, undo ? UNDO_MS : TOAST_MS);
}
function clearToast() {
  shown.value = null;
}
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (toast(error instanceof Refusal ? error.message : t2("ui.went-wrong")), !(error instanceof Refusal)) throw error;
  }
}
function Toast() {
  if (!shown.value) return null;
  let { text, undo, verb } = shown.value;
  return /* @__PURE__ */ a4("div", { class: "toast", role: "alert", children: [
    /* @__PURE__ */ a4("p", { children: text }),
    undo && /* @__PURE__ */ a4("button", { type: "button", onClick: () => {
      clearToast(), undo && attempt(undo);
    }, children: verb ?? t2("ui.undo") })
  ] });
}

// client/src/ui/controls/button.tsx
function useOnceAtATime() {
  let running = _2(!1), [busy, setBusy] = s2(!1);
  return [(action) => running.current || attempt(async () => {
    let result = action();
    result instanceof Promise && (running.current = !0, setBusy(!0), await result.finally(() => {
      running.current = !1, setBusy(!1);
    }));
  }), busy];
}
function Button({ onPress, disabled, pressed, repeats, ...look2 }) {
  let [run2, busy] = useOnceAtATime();
  return /* @__PURE__ */ a4(
    "button",
    {
      type: onPress ? "button" : "submit",
      ...attributes(look2),
      disabled,
      "aria-pressed": pressed,
      "data-busy": busy || void 0,
      "data-repeats": repeats || void 0,
      onClick: onPress && (() => run2(onPress)),
      children: [
        look2.icon && /* @__PURE__ */ a4(Icon, { name: look2.icon }),
        look2.children
      ]
    }
  );
}
function LinkButton({ href, newTab, ...look2 }) {
  return /* @__PURE__ */ a4("a", { href, target: newTab ? "_blank" : void 0, ...attributes(look2), children: [
    look2.icon && /* @__PURE__ */ a4(Icon, { name: look2.icon }),
    look2.children
  ] });
}
var attributes = ({ look: look2 = "plain", label, next, class: more = "", children }) => ({
  class: `button ${look2} ${children ? "" : "only-icon"} ${more}`,
  "aria-label": label,
  title: children ? void 0 : label,
  "data-next": next || void 0
});

// client/src/ui/dialog.tsx
var opened = y3([]);
addEventListener("popstate", ({ state }) => {
  if (!(state != null && state.dialog || location.hash)) {
    if (opened.peek().length === 0) return history.back();
    closeDialog(), opened.peek().length > 0 && history.pushState({ dialog: !0 }, "");
  }
});
function openDialog(title, Content, wide = !1) {
  var _a4;
  (_a4 = history.state) != null && _a4.dialog || history.pushState({ dialog: !0 }, ""), opened.value = [...opened.value, { title, Content, wide }];
}
function closeDialog() {
  opened.value = opened.value.slice(0, -1);
}
function closeAllDialogs() {
  opened.value = [];
}
function confirmFirst(verb, warning, action) {
  let goAhead = async () => {
    await action(), closeAllDialogs();
  };
  openDialog(verb, () => /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: warning }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { onPress: closeDialog, children: t2("ui.cancel") }),
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: goAhead, children: verb })
    ] })
  ] }));
}
function DialogHost() {
  let dialogs = opened.value;
  return /* @__PURE__ */ a4($, { children: [
    dialogs.map((dialog, index) => /* @__PURE__ */ a4(Dialog, { ...dialog, onTop: index === dialogs.length - 1 }, index)),
    dialogs.length === 0 && /* @__PURE__ */ a4(Toast, {})
  ] });
}
function Dialog({ title, Content, wide, onTop }) {
  let element = _2(null);
  return d2(() => {
    var _a4;
    let opener = document.activeElement;
    return (_a4 = element.current) == null || _a4.showModal(), () => queueMicrotask(() => (opener == null ? void 0 : opener.isConnected) && opener.focus());
  }, []), /* @__PURE__ */ a4(
    "dialog",
    {
      ref: element,
      class: `dialog ${wide ? "wide" : ""} ${onTop ? "" : "under"}`,
      "aria-label": title,
      onClose: () => onTop && closeDialog(),
      children: [
        /* @__PURE__ */ a4("div", { class: "dialog-head", children: [
          /* @__PURE__ */ a4("h2", { children: title }),
          /* @__PURE__ */ a4(Button, { look: "quiet", icon: "close", label: t2("ui.close"), onPress: closeDialog })
        ] }),
        /* @__PURE__ */ a4("div", { class: "dialog-body stack", tabIndex: 0, children: /* @__PURE__ */ a4(Content, {}) }),
        onTop && /* @__PURE__ */ a4(Toast, {})
      ]
    }
  );
}

// client/src/ui/input/focus.ts
function keepFocusOnThePage(root2) {
  let used = !1;
  for (let kind of ["keydown", "pointerdown", "click"])
    addEventListener(
      kind,
      () => {
        used = !0;
      },
      { capture: !0, once: !0 }
    );
  new MutationObserver(() => {
    let focused = document.activeElement;
    used && (!focused || focused === document.body || focused.tagName === "MAIN") && focusNext();
  }).observe(root2, { childList: !0, subtree: !0, attributeFilter: ["data-next", "disabled", "open"] });
}
function focusNext() {
  if (document.querySelector("dialog[open]") || isTyping(document.activeElement)) return;
  let next = document.querySelector("[data-next]:not(:disabled)") ?? document.querySelector("main");
  next == null || next.focus({ preventScroll: !0 });
}
var isTyping = (element) => element instanceof Element && element.matches("input, textarea, select"), isShortcut = (key3) => !(key3.altKey || key3.ctrlKey || key3.metaKey || isTyping(key3.target) || document.querySelector("dialog[open]"));

// client/src/ui/input/input-methods.ts
function respectInputMethods() {
  addEventListener("keydown", (event) => {
    event.key === "Enter" && (event.isComposing || event.keyCode === 229) && event.preventDefault();
  });
}

// client/src/ui/input/taps.ts
var byPointer = !1;
function ignoreDoubleTaps() {
  let last = { time: -350, x: 0, y: 0, repeating: null }, check = (tap) => {
    let target = tap.target;
    if (tap.detail === 0 || target.closest("input, textarea, select, label")) return;
    let near = Math.hypot(tap.screenX - last.x, tap.screenY - last.y) < 24, repeating = target.closest("[data-repeats]");
    near && tap.timeStamp - last.time < 350 && !(repeating && repeating === last.repeating) ? (tap.preventDefault(), tap.stopPropagation()) : last = { time: tap.timeStamp, x: tap.screenX, y: tap.screenY, repeating };
  };
  addEventListener("click", check, !0);
  for (let kind of ["pointerdown", "keydown"]) {
    let note = () => {
      byPointer = kind === "pointerdown";
    };
    addEventListener(kind, note, !0);
  }
}

// client/src/ui/input/viewport.ts
function followVisibleHeight() {
  let viewport = window.visualViewport;
  if (!viewport) return;
  let update = () => {
    if (viewport.scale > 1.01) return;
    let style = document.documentElement.style;
    style.setProperty("--visible-height", `${viewport.height}px`), style.setProperty("--visible-top", `${viewport.offsetTop}px`);
  };
  viewport.addEventListener("resize", update), viewport.addEventListener("scroll", update), update();
}

// client/src/start.tsx
async function start(page) {
  var _a4;
  if ("tooOld" in window) return;
  followTheme(), tidyAddress(), await loadCatalogue(document.getElementById("catalogue").href);
  let root2 = document.getElementById("page");
  (_a4 = document.getElementById("loading")) == null || _a4.remove(), ignoreDoubleTaps(), respectInputMethods(), followVisibleHeight(), keepFocusOnThePage(root2), J([page(), /* @__PURE__ */ a4(DialogHost, {}, "dialog")], root2), installWorker();
}

// client/src/art/creatures.svg
var creatures_default = `<svg xmlns="http://www.w3.org/2000/svg">
<defs>
<g id="counter"><circle cx="50" cy="57" r="50" fill="#1d1420"/><circle cx="50" cy="50" r="49" stroke="#1d1420" stroke-width="4"/></g>
<g id="counter-dots"><use href="#counter"/><circle cx="50" cy="50" r="43" fill="none" stroke="#1d1420" stroke-width="4" pathLength="20" stroke-dasharray="0 1"/></g>
<g id="counter-dashes"><use href="#counter"/><circle cx="50" cy="50" r="43" fill="none" stroke="#1d1420" stroke-width="3" pathLength="24" stroke-dasharray="1 1"/></g>
<g id="counter-ring"><use href="#counter"/><circle cx="50" cy="50" r="43" fill="none" stroke="#1d1420" stroke-width="2"/></g>
<g id="counter-rays"><use href="#counter"/><circle cx="50" cy="50" r="45" fill="none" stroke="#1d1420" stroke-width="6" pathLength="112" stroke-dasharray="1 3" stroke-linecap="butt"/></g>
<g id="counter-beads"><use href="#counter"/><circle cx="50" cy="50" r="46" fill="none" stroke="#1d1420" stroke-width="9" pathLength="10" stroke-dasharray="0 1"/></g>
<g id="counter-teeth"><use href="#counter"/><circle cx="50" cy="50" r="46" fill="none" stroke="#1d1420" stroke-width="6" pathLength="28" stroke-dasharray="1 1" stroke-linecap="butt"/></g>
</defs>
<symbol id="creature-owl" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#f6b93b"/><g id="owl-half"><path d="M51 23h-9l-19-8q0 12 2 18c-9 25 3 49 26 50z"/><circle cx="38" cy="40" r="11" fill="#fbefd5"/><circle cx="39" cy="40" r="5"/><path d="M28 55q10 9 9 20-8-7-9-20z" fill="#fbefd5"/><path d="M42 80v7h-4" fill="none" stroke="#1d1420" stroke-width="4"/></g><use href="#owl-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 47l-5 4 5 9 5-9z" fill="#f6b93b"/><path d="M42 65l3 3 3-3m4 0l3 3 3-3m-11 8l3 3 3-3" fill="none" stroke="#f6b93b" stroke-width="2"/>
</symbol>
<symbol id="creature-fish" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#4cc3e8"/><path d="M10 50c14-26 46-26 59-5l19-15-4 20 4 20-19-15c-13 21-45 21-59-5zm26-17q8-14 24-15l-2 20zm6 34l16-4v18q-11-3-16-14z"/><circle cx="27" cy="47" r="5" fill="#fbefd5"/><circle cx="28" cy="47" r="2"/><path d="M38 37q9 13 0 26m11-23q7 10 0 20m10-15q3 5 0 10" fill="none" stroke="#4cc3e8" stroke-width="3"/>
</symbol>
<symbol id="creature-octopus" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#f58fd6"/><g id="octopus-half"><path d="M51 12c-19 0-25 14-22 28 2 8 7 12 9 19h13z"/><path d="M39 52c-11 10-29 6-24-9m27 14c-6 18-22 20-22 10m27-11c1 16-1 31-11 27" fill="none" stroke="#1d1420" stroke-width="7"/><circle cx="41" cy="40" r="7" fill="#fbefd5"/><circle cx="42" cy="40" r="3"/></g><use href="#octopus-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M46 52q4 3 8 0" fill="none" stroke="#fbefd5" stroke-width="2"/>
</symbol>
<symbol id="creature-bee" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#b5dc5a"/><g id="bee-half"><path d="M44 42c-14-12-36-6-33 9 4 14 24 8 33-9z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><path d="M46 24q-2-10-10-9" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M51 20c-14 0-16 16-7 21-15 12-12 34 2 42l5 9z"/><circle cx="45" cy="30" r="3" fill="#fbefd5"/></g><use href="#bee-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M40 55h20m-20 13h20" fill="none" stroke="#f6b93b" stroke-width="6"/>
</symbol>
<symbol id="creature-fox" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#ff8a4c"/><g id="fox-half"><path d="M51 33h-9l-20-18c-3 14-1 24 1 31l-12 12q20 16 40 26z"/><path d="M19 58c14-3 24 4 28 19q-15-7-28-19z" fill="#fbefd5"/><path d="M31 46q11-1 12 9-11 1-12-9z" fill="#fbefd5"/><circle cx="38" cy="51" r="2"/><path d="M26 26l9 9-8 5z" fill="#ff8a4c"/></g><use href="#fox-half" transform="matrix(-1 0 0 1 100 0)"/><circle cx="50" cy="81" r="5"/>
</symbol>
<symbol id="creature-tortoise" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#5fd6b0"/><path d="M15 59c-1-42 53-42 54-5l3-11c4-12 20-9 19 2-1 7-7 6-10 10q-4 9-14 11l1 11h-13l-1-10h-18l-1 10h-13l2-11-15-1z"/><path d="M19 58h46m-36 0l5-15h16l5 15m-21-15l-5-7m21 7l5-7" fill="none" stroke="#5fd6b0" stroke-width="3"/><circle cx="82" cy="43" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-crab" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#ff6464"/><g id="crab-half"><path d="M51 46c-17 0-25 7-24 14s11 15 24 15zm-24 0c-15-4-11-22 3-27l-2 13 10-9c4 12 0 22-11 23z"/><path d="M25 44q0 8 8 11m-4 5h-9l-3 3m15 3l-7 3-1 4m15-1l-4 4 1 4m7-33v-6" fill="none" stroke="#1d1420" stroke-width="5"/><circle cx="43" cy="42" r="6" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/><circle cx="43" cy="42" r="3"/></g><use href="#crab-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M42 60q8 8 16 0" fill="none" stroke="#fbefd5" stroke-width="3"/>
</symbol>
<symbol id="creature-dolphin" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#8ea6ff"/><path d="M88 54q0-5-8-7c0-14-12-22-25-22q-8-11-20-8 5 5 4 12c-15 7-20 23-13 37q-7 3-7 8l13-2 11 7q1-10-8-15c1-9 8-13 17-14q0 8-4 13 12-2 16-11 12 0 24 2z"/><path d="M33 53q10-12 27-7m11 2q5 3 10 3" fill="none" stroke="#fbefd5" stroke-width="2"/><circle cx="69" cy="39" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-snake" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#3fbf55"/><path d="M54 27c-26-7-30 17-6 21s26 27 2 28c-13 1-16-13-24-11" fill="none" stroke="#1d1420" stroke-width="13"/><path d="M47 21c14-9 27-1 27 8-6 9-21 10-29 2zm-21 37q-7 1-11-6-2 15 9 19z"/><path d="M72 32l5 6 6 1m-6-1v6" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="61" cy="25" r="4" fill="#fbefd5"/><circle cx="62" cy="25" r="2"/><path d="M44 26c-16 0-16 18 4 22s26 27 2 28q-8 0-14-6" fill="none" stroke="#fbefd5" stroke-width="4" stroke-dasharray="0 10"/>
</symbol>
<symbol id="creature-frog" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#f7f06a"/><g id="frog-half"><path d="M51 30h-7c-2-15-21-12-18 4-9 10-4 20 9 23q-4 14 4 22h12z"/><path d="M36 68c-14-20-28-6-10 9z"/><path d="M38 76l-14 2m15-8v14m0-6l-7 6m7-6l6 6" fill="none" stroke="#1d1420" stroke-width="4"/><circle cx="35" cy="30" r="6" fill="#fbefd5"/><circle cx="36" cy="30" r="3"/></g><use href="#frog-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M32 44q18 13 36 0" fill="none" stroke="#fbefd5" stroke-width="3"/><ellipse cx="50" cy="67" rx="8" ry="8" fill="#fbefd5"/>
</symbol>
<symbol id="creature-hare" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#f7f1e8"/><g id="hare-half"><path d="M51 46h-3c2-18-4-36-15-34-8 10-3 26 5 37-16 11-12 35 13 36z"/><path d="M36 22q0 12 6 22" fill="none" stroke="#f58fb0" stroke-width="4"/><circle cx="40" cy="61" r="4" fill="#fbefd5"/><path d="M30 68l-11-2m13 8l-9 3" fill="none" stroke="#1d1420" stroke-width="2"/></g><use href="#hare-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 67h10l-5 6z" fill="#f58fb0"/><path d="M42 74q5 3 8-2 3 5 8 2" fill="none" stroke="#fbefd5" stroke-width="2"/><path d="M47 77h6v6h-6z" fill="#fbefd5"/>
</symbol>
<symbol id="creature-cat" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#c58cff"/><g id="cat-half"><path d="M51 32h-9l-15-14q-5 12-2 26c-9 20 5 36 26 36z"/><path d="M29 50q9-10 17 2-10 8-17-2z" fill="#f7f06a"/><ellipse cx="38" cy="50" rx="2" ry="5"/><path d="M29 28l7 7-8 4z" fill="#c58cff"/><path d="M24 58l-10-2m13 9l-9 4" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M50 64q-3 8-10 4m-6-7l-9-3m9 6l-7 1" fill="none" stroke="#fbefd5" stroke-width="2"/></g><use href="#cat-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 59h10l-5 7z" fill="#fbefd5"/>
</symbol>
<symbol id="creature-ram" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-beads" fill="#9fe3f0"/><g id="ram-half"><path d="M44 32c-8-16-27-9-27 9" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M16 40c-1 20 20 18 16 5q-2-4-6-1" fill="none" stroke="#1d1420" stroke-width="7"/><path d="M35 21l-1 6m-11-3l3 5m-12 6l6 2" fill="none" stroke="#9fe3f0" stroke-width="2"/></g><use href="#ram-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 31c-12-2-16 7-15 21l5 22q3 10 10 10 7 0 10-10l5-22c1-14-3-23-15-21z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><g id="ram-half2"><circle cx="43" cy="52" r="3"/><path d="M45 68l5 4q0 5-4 5" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#ram-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M37 41c-7-5-2-16 6-13 2-7 12-7 14 0 8-3 13 8 6 13-2 5-7 4-8 2q-5 6-10 0c-1 2-6 3-8-2z"/>
</symbol>
<symbol id="creature-boar" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#f4a9a0"/><g id="boar-half"><path d="M51 14l-4 9-6-5-1 10-2 1q-8-10-18-5-1 12 7 18c-13 20 1 41 24 41z"/><path d="M25 28q6 0 8 6l-4 3z" fill="#f4a9a0"/><circle cx="39" cy="46" r="4" fill="#fbefd5"/><circle cx="40" cy="47" r="2"/><path d="M39 76c-15 0-21-12-17-26q4 14 17 15z" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/></g><use href="#boar-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="65" rx="14" ry="11" fill="#f4a9a0"/><ellipse cx="45" cy="65" rx="3" ry="5"/><ellipse cx="55" cy="65" rx="3" ry="5"/>
</symbol>
<symbol id="creature-horse" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#b7b2f7"/><path d="M28 84c-6-30 2-54 24-61l7-12 4 14c8 6 14 20 22 30 3 8-7 15-13 9-4-6-12-6-16-12-2 12 8 20 10 32q-20 10-38 0z"/><path d="M52 22c-26-8-42 22-35 50l11 8c-3-26 4-46 24-58z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><path d="M36 22l4 8m-15 2l8 7m-15 7l10 3m-12 11h10" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="62" cy="37" r="3" fill="#fbefd5"/><circle cx="78" cy="57" r="2" fill="#fbefd5"/><path d="M73 47l-7 9" fill="none" stroke="#b7b2f7" stroke-width="3"/>
</symbol>
<symbol id="creature-lion" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#c9f0d8"/><path d="M50 13q13-10 18 7 17-5 12 13 17 4 5 17 12 13-5 18 5 17-13 12-4 17-17 5-13 12-18-5-17 5-12-13-17-4-5-17-12-13 5-18-5-17 13-12 4-17 17-5z"/><g id="lion-half"><circle cx="33" cy="32" r="6" fill="#f6b93b"/><circle cx="33" cy="32" r="2"/></g><use href="#lion-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 29c-16-1-23 9-21 23q3 21 21 24 18-3 21-24c2-14-5-24-21-23z" fill="#f6b93b"/><g id="lion-half2"><circle cx="40" cy="46" r="3"/><ellipse cx="44" cy="63" rx="8" ry="7" fill="#fbefd5"/></g><use href="#lion-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M40 65q10 4 10-7 0 11 10 7" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M43 53h14l-7 8z"/>
</symbol>
<symbol id="creature-swan" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#6fb7ff"/><path d="M17 42q8 6 14 4c9-10 23 0 29 10 6-8-10-16-8-28 2-16 24-14 23 2l-1 5q-9 1-10-7c-5 8 14 18 12 34-1 12-12 14-28 14-22 0-30-14-31-34z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M75 28l9 11-12-3z" fill="#e8864a" stroke="#1d1420" stroke-width="3"/><circle cx="68" cy="25" r="2"/><path d="M30 55q8 14 24 9m-16-12q4 6 11 6" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M32 83q5 3 9 0 5 4 9 0 5 4 9 0 4 3 9 0" fill="none" stroke="#1d1420" stroke-width="3"/>
</symbol>
<symbol id="creature-rooster" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#ffe2a8"/><path d="M58 26c-6-8 0-12 4-7 0-8 8-7 8 0 6-4 9 3 2 7zm15 11q7 10-1 11z" fill="#ee3f35" stroke="#1d1420" stroke-width="2"/><path d="M56 32c0-12 18-12 18-2l10 4-10 4c6 20-4 32-20 34-12 0-20-8-20-20q20 4 22-20z"/><path d="M40 56c0-32-18-34-22-20m20 22c-8-20-22-16-23-6m23 10q-14-10-18 4" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M49 70v13h-5m14-13v13h6" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="67" cy="30" r="3" fill="#fbefd5"/><path d="M46 57q10 9 18-6" fill="none" stroke="#ffe2a8" stroke-width="3"/>
</symbol>
<symbol id="creature-peacock" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#37c9c9"/><path d="M50 12q-9 0-11 8-13-4-16 9-13 4-9 17-6 9 2 18 4 6 14 7l20 3 20-3q10-1 14-7 8-9 2-18 4-13-9-17-3-13-16-9-2-8-11-8z"/><g id="peacock-half"><path d="M42 62l-25-15m25 5l-16-20m20 6l-6-15" fill="none" stroke="#37c9c9" stroke-width="2"/><path d="M24 59h0m1-17h0m10-13h0m15-8h0" fill="none" stroke="#f6b93b" stroke-width="10"/><path d="M24 59h0m1-17h0m10-13h0m15-8h0" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M46 80v6h-4" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#peacock-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M44 46c0-10 13-10 13-1l8 3-9 3c-1 8 6 11 6 19-1 15-23 15-24 0 0-9 8-12 6-24z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><circle cx="51" cy="45" r="2"/><path d="M50 38v-6m-3 6l-3-5m9 5l3-5" fill="none" stroke="#fbefd5" stroke-width="2"/>
</symbol>
<symbol id="creature-butterfly" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#ffb3d1"/><g id="butterfly-half"><path d="M46 48c-6-22-28-28-31-14q-1 16 15 20c-16 12-2 32 10 22q6-6 6-28z"/><circle cx="28" cy="39" r="6" fill="#fbefd5"/><circle cx="34" cy="66" r="4" fill="#ffb3d1"/><path d="M49 36q-1-14-9-17" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#butterfly-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 37v34" fill="none" stroke="#1d1420" stroke-width="6"/>
</symbol>
<symbol id="creature-snail" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#cfe8a0"/><path d="M12 70q10-6 26-8h26l3-16c2-10 17-8 16 2 0 16-2 28-16 28h-43z"/><path d="M72 42l-3-13m9 13l4-11" fill="none" stroke="#1d1420" stroke-width="4"/><circle cx="41" cy="44" r="23" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M41 44c6-2 7 8 0 9-12 1-14-17-1-19 18-2 22 24 4 32" fill="none" stroke="#1d1420" stroke-width="4"/><circle cx="76" cy="48" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-spider" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#e4e0ee"/><path d="M50 2v36" fill="none" stroke="#1d1420" stroke-width="2"/><g id="spider-half"><path d="M44 46l-12-14 3-15m7 34l-20-9-4-13m24 28l-21 1-8 8m31-4l-13 9 1 13" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M51 27c-19 0-19 21-9 27-9 8-4 20 9 20z"/><circle cx="45" cy="63" r="4" fill="#fbefd5"/><circle cx="45" cy="64" r="2"/></g><use href="#spider-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 34l5 7-5 7-5-7z" fill="#e4e0ee"/>
</symbol>
<symbol id="creature-scorpion" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#ffb8e6"/><path d="M42 60c-28-2-24-38-2-40" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M29 56h0m-6-9h0m1-11h0m6-10h0m10-5h0" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M44 17c12-5 19 6 12 20q0-8-6-8-7-1-6-12z"/><ellipse cx="46" cy="60" rx="18" ry="10"/><path d="M34 66l-7 4-1 5m14-7l-5 6v6m12-12l-3 7 1 8m9-15l-1 7 2 7m4-26l7-6m-6 14l6 3" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M64 52c-5-12 4-22 15-20l-7 11 14-3c0 12-12 17-22 12zm0 16c0-10 14-13 22-7l-13 5 7 9c-8 4-15 0-16-7z"/><path d="M38 55v10m8-11v12" fill="none" stroke="#ffb8e6" stroke-width="2"/><circle cx="56" cy="58" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-bat" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-beads" fill="#ffb04f"/><g id="bat-half"><path d="M51 35h-5l-8-14-1 21q-10-2-12-16c-13 8-17 22-14 36q9-9 15 3 9-7 15 3l3 6h7z"/><circle cx="44" cy="44" r="4" fill="#fbefd5"/><circle cx="45" cy="44" r="2"/><path d="M44 53h5l-2 6z" fill="#fbefd5"/><path d="M23 37l3 19m-3-19l-7 15m12-4l10 12" fill="none" stroke="#ffb04f" stroke-width="2"/><path d="M45 73l-2 7" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#bat-half" transform="matrix(-1 0 0 1 100 0)"/>
</symbol>
<symbol id="creature-stag" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#8fd08a"/><g id="stag-half"><path d="M44 42q-17-7-16-21m10 17q-1-12 3-21m-10 16l-11-2" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M51 40h-9l-5 6q-9-6-19 0 6 11 18 8 2 12 7 24 3 7 8 7z"/><circle cx="42" cy="56" r="4" fill="#fbefd5"/><circle cx="43" cy="56" r="2"/><path d="M26 48l7 2" fill="none" stroke="#8fd08a" stroke-width="2"/><path d="M50 75q0 5-4 4" fill="none" stroke="#fbefd5" stroke-width="2"/></g><use href="#stag-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 70h10l-5 6z" fill="#fbefd5"/><path d="M50 45v4" fill="none" stroke="#fbefd5" stroke-width="3"/>
</symbol>
<symbol id="creature-elephant" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#b8c7d6"/><g id="elephant-half"><path d="M51 22q-9 0-13 5c-22-11-29 15-20 32q10 12 19-2l8 6h6z"/><path d="M36 31q-5 11 0 21" fill="none" stroke="#b8c7d6" stroke-width="2"/><circle cx="43" cy="41" r="4" fill="#fbefd5"/><circle cx="44" cy="42" r="2"/><path d="M38 55q-3 10-11 14 12 3 17-10z" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/></g><use href="#elephant-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 56v17c0 10 10 10 14 6" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M64 79l5-5" fill="none" stroke="#1d1420" stroke-width="8"/><path d="M47 54h6m-6 7h6m-6 7h6" fill="none" stroke="#b8c7d6" stroke-width="2"/>
</symbol>
<symbol id="creature-hedgehog" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#d4e04a"/><path d="M22 72l-12-8 8-5-9-9 11-2-5-12 12 2-1-14 11 7 4-14 8 12 9-11 2 14 12-6-2 13 7 2-9 31z"/><path d="M66 44q10 2 13 10l9 5q-10 14-32 12-5-18 10-27z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><circle cx="88" cy="58" r="4"/><circle cx="71" cy="56" r="3"/><path d="M32 70v8h4m22-6v6h4" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M26 50l7 5m4-15l5 7m8-10l2 8m-22 17l7 2m6-9l4 4" fill="none" stroke="#d4e04a" stroke-width="3"/>
</symbol>
<symbol id="creature-mouse" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#fff0b0"/><g id="mouse-half"><circle cx="29" cy="35" r="16"/><circle cx="29" cy="35" r="9" fill="#f58fb0"/><path d="M51 36c-19 0-23 18-15 30l15 16z"/><circle cx="42" cy="55" r="5" fill="#fbefd5"/><circle cx="43" cy="56" r="2"/><path d="M41 70l-19-3m20 7l-14 4" fill="none" stroke="#1d1420" stroke-width="2"/></g><use href="#mouse-half" transform="matrix(-1 0 0 1 100 0)"/><circle cx="50" cy="77" r="5" fill="#f58fb0" stroke="#1d1420" stroke-width="3"/>
</symbol>
<symbol id="creature-squirrel" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#f59b6c"/><path d="M46 80c-28-2-12-28-18-34q-6 4-13 1c-5-31 35-37 34-5q0 8-4 16z"/><path d="M44 81c-8-17 4-29 12-37q-2-6 1-12l1-14 9 10q11 1 15 12-2 7-14 7l1 7h9v7h-12q5 8 1 14 8 0 8 6z" fill="#1d1420" stroke="#1d1420" stroke-width="1"/><path d="M24 34c6-12 20-4 15 14q-4 12-2 20m13-2q10-5 11 7" fill="none" stroke="#f59b6c" stroke-width="3"/><circle cx="69" cy="36" r="3" fill="#fbefd5"/><circle cx="79" cy="55" r="5" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/>
</symbol>
<symbol id="creature-seahorse" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#8ef0dc"/><path d="M22 34l14-6q2-10 12-11l4-6 3 7 8-1-1 7 6 4-6 5c-4 8 10 16 2 32l-8 8c-22-7-24-23-10-34l-6-1-16 4zm40 14l15-6q4 10-1 19l-13-3z"/><path d="M59 62c2 24-20 28-21 16q1-6 7-4" fill="none" stroke="#1d1420" stroke-width="6"/><circle cx="46" cy="27" r="3" fill="#fbefd5"/><path d="M42 50h9m-10 7h10m-5 7h7" fill="none" stroke="#8ef0dc" stroke-width="2"/>
</symbol>
<symbol id="creature-starfish" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-beads" fill="#ff9eb0"/><path d="M50 14q-4 2-9 23-21 1-25 4 2 5 19 15-7 20-6 24 5 0 21-13 16 13 21 13 1-4-6-24 17-10 19-15-4-3-25-4-5-21-9-23z" fill="#1d1420" stroke="#1d1420" stroke-width="6"/><g id="starfish-half"><circle cx="44" cy="48" r="3" fill="#fbefd5"/><path d="M50 25h0m0 9h0m-25 10h0m8 3h0m2 25h0m5-8h0" fill="none" stroke="#ff9eb0" stroke-width="4"/></g><use href="#starfish-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 56q5 5 10 0" fill="none" stroke="#fbefd5" stroke-width="2"/>
</symbol>
<symbol id="creature-jellyfish" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#5fd0e0"/><g id="jellyfish-half"><path d="M31 50c-7 10 5 14-2 24m15-24c-7 12 6 20-1 34" fill="none" stroke="#1d1420" stroke-width="4"/></g><use href="#jellyfish-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M22 48c-2-42 58-42 56 0q-7 7-14 0-7 7-14 0-7 7-14 0-7 7-14 0z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><g id="jellyfish-half2"><circle cx="41" cy="35" r="3"/></g><use href="#jellyfish-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M46 40q4 3 8 0" fill="none" stroke="#1d1420" stroke-width="2"/>
</symbol>
<symbol id="creature-whale" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#ffe14d"/><path d="M13 56c-1-24 37-24 47-4q10 8 12-6-9-3-10-14 10 0 14 7 4-6 11-5 1 10-7 13c0 39-66 41-67 9z"/><path d="M17 61q14 5 30 0-2 8 4 13c-17 3-30-2-34-13z" fill="#fbefd5"/><circle cx="36" cy="52" r="3" fill="#fbefd5"/><path d="M37 33q0-16-11-10m11 10q0-18 12-12" fill="none" stroke="#1d1420" stroke-width="4"/>
</symbol>
<symbol id="creature-lizard" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#ffa98f"/><path d="M50 12c12 6 11 16 6 21 7 10 6 22 0 33-3 10 10 16 18 6-2 20-32 16-30-6-6-12-5-24 0-33-6-6-5-15 6-21z"/><g id="lizard-half"><path d="M44 40h-12l-4-9m16 29h-12l-4 9" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M21 31h7l3-6m-3 6l-4-6m-3 44h7l3 7m-3-7l-4 7" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="46" cy="23" r="2" fill="#fbefd5"/></g><use href="#lizard-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 39v24" fill="none" stroke="#ffa98f" stroke-width="4" stroke-dasharray="0 8"/>
</symbol>
<symbol id="creature-beetle" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#6fdcb8"/><g id="beetle-half"><path d="M36 45l-13-5-2-9m11 25h-16m20 12l-11 4-1 5m21-51q-8-4-6-11" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M51 22q-10 0-10 9-8 3-8 12h18zm-2 24h-17c-6 20 4 37 17 38z"/><path d="M39 55h0m2 15h0" fill="none" stroke="#fbefd5" stroke-width="7"/><circle cx="46" cy="29" r="2" fill="#fbefd5"/></g><use href="#beetle-half" transform="matrix(-1 0 0 1 100 0)"/>
</symbol>
<symbol id="creature-dragonfly" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#d9a6f5"/><g id="dragonfly-half"><path d="M48 39c-10-11-32-14-32-4s22 9 32 4zm0 6c-12 0-34 3-30 12s22 0 30-12z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><circle cx="45" cy="23" r="6"/><circle cx="44" cy="22" r="2" fill="#fbefd5"/></g><use href="#dragonfly-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="40" rx="7" ry="14"/><path d="M50 48v35" fill="none" stroke="#1d1420" stroke-width="7"/><path d="M46 61h8m-8 7h8m-8 7h8" fill="none" stroke="#d9a6f5" stroke-width="2"/>
</symbol>
<symbol id="creature-heron" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#dcefff"/><path d="M22 62c4-18 20-22 32-19 6-4-8-10-5-20 3-9 14-8 17-2l17 7h-24c-1 4 10 10 6 20-5 14-22 14-43 14z"/><path d="M48 58v28h7m-1-28l10 12-15 3m3-54q-8-2-14 4" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="59" cy="22" r="2" fill="#fbefd5"/><path d="M35 55q12 1 19-6" fill="none" stroke="#dcefff" stroke-width="2"/>
</symbol>
<symbol id="creature-camel" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#f2cf7a"/><path d="M19 54q0-6 3-10c4-16 12-14 15-1 5-16 14-14 18 2q7 8 8-6c0-15 6-16 13-12q8 3 5 9h-8c0 17-4 24-14 27h-37z"/><path d="M25 60l2 10-1 7m8-17l1 10 1 11m13-21l-1 11v11h2m7-22l2 11v10h2" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M20 50l-4 11m51-34l-2-5" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="71" cy="30" r="2" fill="#fbefd5"/><path d="M27 50q12 8 24 0" fill="none" stroke="#f2cf7a" stroke-width="3"/>
</symbol>
<symbol id="creature-bear" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#d6a071"/><g id="bear-half"><circle cx="28" cy="29" r="11"/><circle cx="28" cy="29" r="5" fill="#d6a071"/><path d="M51 24c-21 0-31 16-31 32 0 16 14 25 31 25z"/><circle cx="38" cy="47" r="4" fill="#fbefd5"/></g><use href="#bear-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="64" rx="14" ry="12" fill="#fbefd5"/><ellipse cx="50" cy="59" rx="6" ry="4"/><path d="M43 68q5 3 7-4 2 7 7 4" fill="none" stroke="#1d1420" stroke-width="2"/>
</symbol>
<symbol id="creature-monkey" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#9be06a"/><g id="monkey-half"><circle cx="22" cy="50" r="10"/><circle cx="21" cy="50" r="5" fill="#fbefd5"/><path d="M51 20c-19 0-26 14-26 30 0 20 10 32 26 32z"/></g><use href="#monkey-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 39c-8-13-26 1-14 16-9 14 4 23 14 23 10 0 23-9 14-23 12-15-6-29-14-16z" fill="#fbefd5"/><g id="monkey-half2"><circle cx="41" cy="46" r="3"/><circle cx="47" cy="57" r="2"/></g><use href="#monkey-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M40 65q10 10 20 0m-10-44l5-6" fill="none" stroke="#1d1420" stroke-width="3"/>
</symbol>
</svg>
`;

// client/src/art/signs.svg
var signs_default = `<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="sign-clap" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 22l-7-7m1 23h-3m51-29l1-5m33 8l5-5" fill="none" stroke="#f6b93b" stroke-width="5"/><g transform="rotate(28 50 50) translate(19 -4)"><path d="M34 84c-12-8-18-22-23-32-3-8 6-11 10-4l6 10v-34c0-7 9-7 9 0v-6c0-7 10-7 10 0v4c0-7 9-7 9 0v8c0-7 9-7 9 0v34q0 14-6 20v8h-24z" fill="#e8864a" stroke="#1d1420" stroke-width="4"/><path d="M36 24v22m10-24v24m9-16v18" fill="none" stroke="#1d1420" stroke-width="3"/></g><g transform="rotate(-14 50 60) translate(5 2)"><path d="M34 84c-12-8-18-22-23-32-3-8 6-11 10-4l6 10v-34c0-7 9-7 9 0v-6c0-7 10-7 10 0v4c0-7 9-7 9 0v8c0-7 9-7 9 0v34q0 14-6 20v8h-24z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M36 24v22m10-24v24m9-16v18m-28 10q12 2 13 14" fill="none" stroke="#1d1420" stroke-width="3"/></g>
</symbol>
<symbol id="sign-laugh" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#f6b93b" stroke="#1d1420" stroke-width="4"/><g id="laugh-half"><path d="M24 40q8-13 17 0" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M19 45c-17 3-18 17-10 18q9 0 10-18z" fill="#4cc3e8" stroke="#1d1420" stroke-width="3"/></g><use href="#laugh-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M26 53q24 7 48 0c-2 42-46 42-48 0z"/><path d="M32 58q18 4 36 0l-2 7h-32z" fill="#fbefd5"/><path d="M39 77q11-10 22 0-11 9-22 0z" fill="#ee3f35"/>
</symbol>
<symbol id="sign-wow" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#4cc3e8" stroke="#1d1420" stroke-width="4"/><g id="wow-half"><circle cx="33" cy="41" r="11" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><circle cx="34" cy="41" r="5"/><path d="M21 25q9-8 20-3" fill="none" stroke="#1d1420" stroke-width="4"/></g><use href="#wow-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="73" rx="12" ry="16"/>
</symbol>
<symbol id="sign-think" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M22 31h18m17-5q10-11 21-1m-36 40q10-5 21-1" fill="none" stroke="#1d1420" stroke-width="5"/><ellipse cx="34" cy="43" rx="5" ry="6"/><ellipse cx="69" cy="39" rx="5" ry="7"/><path d="M26 95c-12-4-13-18-7-30 3-7 11-4 9 3l-1 7h29c8 0 8 9 0 9h-10c2 10-8 14-20 11z" fill="#e8864a" stroke="#1d1420" stroke-width="4"/>
</symbol>
<symbol id="sign-oops" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#e8864a" stroke="#1d1420" stroke-width="4"/><g id="oops-half"><path d="M22 33q12 0 19-9" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M23 49q6-12 19-9-3 14-19 9z"/></g><use href="#oops-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M31 77c2-22 36-22 38 0-12-6-26-6-38 0z" fill="#1d1420" stroke="#1d1420" stroke-width="4"/><path d="M86 16c-16 20-9 28 0 28s16-8 0-28z" fill="#4cc3e8" stroke="#1d1420" stroke-width="3"/>
</symbol>
</svg>
`;

// client/src/art/table-art.ts
addSprite(creatures_default + signs_default);

// client/src/ui/hooks.ts
function useRedraw() {
  let [, count] = p2((times) => times + 1, 0);
  return () => count(0);
}
function useTitle(title) {
  y2(() => {
    document.title = title;
  }, [title]);
}

// client/src/ui/controls/fields.tsx
function useChange(onChange) {
  let redraw = useRedraw();
  return (value) => attempt(() => onChange == null ? void 0 : onChange(value)).then(redraw);
}
function Select({
  label,
  value,
  onChange,
  choices,
  unlabelled
}) {
  let change2 = useChange(onChange), id = j2();
  return /* @__PURE__ */ a4("div", { class: "field", children: [
    /* @__PURE__ */ a4("label", { for: id, class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4(
      "select",
      {
        id,
        value: choices.findIndex(([each]) => each === value),
        disabled: !onChange,
        onChange: (event) => change2(choices[Number(event.currentTarget.value)][0]),
        children: choices.map(([, text], index) => /* @__PURE__ */ a4("option", { value: index, children: text }, index))
      }
    )
  ] });
}
function Segments({
  label,
  value,
  onChange,
  choices,
  unlabelled
}) {
  let change2 = useChange(onChange), name = j2();
  return /* @__PURE__ */ a4("fieldset", { class: "segments", disabled: !onChange, children: [
    /* @__PURE__ */ a4("legend", { class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4("div", { children: choices.map(([each, text], index) => /* @__PURE__ */ a4("label", { children: [
      /* @__PURE__ */ a4("input", { type: "radio", name, checked: each === value, onChange: () => change2(each) }),
      /* @__PURE__ */ a4("span", { children: text })
    ] }, index)) })
  ] });
}
function Toggle({ label, value, onChange }) {
  let change2 = useChange(onChange);
  return /* @__PURE__ */ a4("label", { class: "field toggle", children: [
    /* @__PURE__ */ a4("span", { children: label }),
    /* @__PURE__ */ a4(
      "input",
      {
        type: "checkbox",
        checked: value,
        disabled: !onChange,
        onChange: (event) => change2(event.currentTarget.checked)
      }
    )
  ] });
}
function Entry({ label, verb, onSubmit, initial = "", unlabelled, next, input }) {
  let [text, setText] = s2(initial), [run2] = useOnceAtATime(), id = j2();
  return /* @__PURE__ */ a4("form", { class: "entry", onSubmit: (event) => {
    event.preventDefault(), run2(async () => await onSubmit(text) === !0 && setText(""));
  }, children: [
    /* @__PURE__ */ a4("label", { for: id, class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4(
      "input",
      {
        id,
        dir: text ? "auto" : void 0,
        autocomplete: "off",
        required: !0,
        placeholder: unlabelled ? label : void 0,
        "data-next": next || void 0,
        ...input,
        value: text,
        onInput: (event) => setText(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a4(Button, { look: "primary", children: verb })
  ] });
}
function FilePicker({
  label,
  accept,
  onPick
}) {
  let [run2, busy] = useOnceAtATime();
  return /* @__PURE__ */ a4("label", { class: "button plain file-picker", "data-busy": busy || void 0, children: [
    /* @__PURE__ */ a4(Icon, { name: "upload" }),
    label,
    /* @__PURE__ */ a4("input", { type: "file", accept, onChange: ({ currentTarget: input }) => {
      var _a4;
      let file = (_a4 = input.files) == null ? void 0 : _a4[0];
      input.value = "", file && run2(() => onPick(file));
    } })
  ] });
}
function Fold({ title, children }) {
  let [open2, setOpen] = s2(!1);
  return /* @__PURE__ */ a4("details", { class: "fold", onToggle: (event) => setOpen(event.currentTarget.open), children: [
    /* @__PURE__ */ a4("summary", { children: [
      title,
      /* @__PURE__ */ a4(Icon, { name: "down" })
    ] }),
    open2 && /* @__PURE__ */ a4("div", { class: "stack", children })
  ] });
}

// client/src/ui/controls/name-form.tsx
var LONGEST_NAME = 20, knownName = () => stored("name", "");
function NameForm({ verb, onName, autofocus = !0 }) {
  let submit = async (name) => {
    await onName(name) && store("name", name);
  };
  y2(() => {
    autofocus && focusNext();
  }, []);
  let input = { maxLength: LONGEST_NAME, autocomplete: "nickname", autofocus };
  return /* @__PURE__ */ a4(Entry, { label: t2("ui.your-name"), verb, initial: knownName(), next: !0, input, onSubmit: submit });
}

// client/src/net/new-table.ts
var knownCreature = () => stored("creature", null);
async function goTo(address) {
  let left = new Promise((resume) => addEventListener("pagehide", resume, { once: !0 }));
  location.assign(address), await Promise.race([left, pause(15e3)]);
}
var goToTable = async (asking) => goTo((await asking).code), hostTable = (game, ...requests) => openTable(game, [...knownName() ? [sitting()] : [], ...requests]);
var playerName = () => knownName() || t2("ui.nameless"), sitting = () => ({
  type: "sit",
  name: playerName(),
  creature: knownCreature(),
  lang: LANGUAGE
}), openTable = (game, requests) => goToTable(api("tables", { game, requests: requests.map((request) => ({ ...request, id: newId() })) }));

// client/src/ui/settings/language-picker.tsx
var LanguageButton = ({ named }) => /* @__PURE__ */ a4(
  Button,
  {
    look: "quiet",
    icon: "globe",
    label: t2("language.change", { language: languageName(LANGUAGE) }),
    onPress: () => openDialog(t2("language.title"), Languages),
    children: named ? languageName(LANGUAGE) : void 0
  }
), Languages = () => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("ul", { class: "languages bare-list", children: languages().map((code4) => /* @__PURE__ */ a4("li", { lang: code4, "aria-current": code4 === LANGUAGE, children: /* @__PURE__ */ a4(Button, { look: code4 === LANGUAGE ? "primary" : "quiet", onPress: () => switchLanguage(code4), children: languageName(code4) }) }, code4)) }),
  /* @__PURE__ */ a4("p", { class: "note", children: t2("language.model-written") })
] });

// client/src/ui/frame.tsx
function Frame({ title, tools, fits, class: more = "", children }) {
  return /* @__PURE__ */ a4("div", { class: `frame ${fits ? "fits" : ""} ${more}`, children: [
    /* @__PURE__ */ a4("header", { class: "top", children: [
      /* @__PURE__ */ a4("h1", { children: /* @__PURE__ */ a4("a", { href: "./", "aria-label": t2("ui.home"), children: /* @__PURE__ */ a4(Figure, { name: "logo" }) }) }),
      /* @__PURE__ */ a4("div", { class: "top-title", children: title }),
      /* @__PURE__ */ a4("nav", { children: tools ?? /* @__PURE__ */ a4(LanguageButton, {}) })
    ] }),
    children
  ] });
}
var Narrow = ({ children }) => /* @__PURE__ */ a4("main", { class: "narrow", tabIndex: -1, children: /* @__PURE__ */ a4("div", { class: "panel stack", children }) });

// client/src/ui/input/listen.ts
function listen(kinds, listener, capture = !1) {
  for (let kind of kinds) addEventListener(kind, listener, capture);
  return () => {
    for (let kind of kinds) removeEventListener(kind, listener, capture);
  };
}
var onReturn = (listener) => listen(["pageshow"], (event) => event.persisted && listener());

// client/src/games/enigma/board/paint.ts
var COLOURS = ["#e39a2d", "#23998f", "#dc5f82", "#5f6fd8", "#6b9a36", "#9a5bb5"], boardName = (boards, index) => boards[index].name ? t2("enigma.board.name", { name: boards[index].name }) : t2("enigma.board.numbered", { number: index + 1 }), boardColour = (board, index) => board.colour ?? COLOURS[index % COLOURS.length], nearness = (hue, other) => Math.max(0, Math.cos((hue - other) * Math.PI / 180));
function paintOf(board, index) {
  let hex = boardColour(board, index), [red, green, blue] = [1, 3, 5].map((at2) => Number.parseInt(hex.slice(at2, at2 + 2), 16) / 255), [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)], turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue), saturation = (most - least) / (1 - Math.abs(most + least - 1)) || 0, hue = Math.round(turn * 180 / Math.PI + 360) % 360, glare = 17 * nearness(hue, 140) - 8 * nearness(hue, 245) ** 4;
  return {
    "--hue": `${hue}`,
    "--saturation": `${Math.round(100 * saturation)}%`,
    "--glare": `${Math.round(glare)}%`
  };
}

// client/src/games/enigma/board/squares.ts
var rowName = (row) => String.fromCharCode(65 + row), rowOf = (square) => square.charCodeAt(0) - 65, topDoor = (rows) => `${rowName(rows - 1)}7`, rowsBetween = (one, other) => Math.abs(rowOf(one) - rowOf(other)), squareOf = ({ square, goal }) => square === "out" ? goal : square, parsed = /* @__PURE__ */ new WeakMap();
function tracksOf(board) {
  let tracks = parsed.get(board) ?? board.tracks.map((track) => track.trim().toUpperCase().split(/\s+/));
  return parsed.set(board, tracks), tracks;
}
var trackAt = (board, square) => tracksOf(board).find((track) => track.includes(square)) ?? [];
function stretch(board, from, to) {
  let track = trackAt(board, from), [start2, end] = [track.indexOf(from), track.indexOf(to)];
  return end < 0 ? [] : start2 <= end ? track.slice(start2, end + 1) : track.slice(end, start2 + 1).reverse();
}
var centre = (square, rows) => [
  (Number(square.slice(1)) - 0.5) * 10,
  (rows - rowOf(square) - 0.5) * 10
], doorway = (door, rows) => [
  130 / 2,
  door === "A7" ? rows * 10 + 9 : -6
], pointOf = (square, goal, rows) => square === "out" ? doorway(goal, rows) : centre(square, rows), through = (points) => `M${points.join("L")}h0`, along = (squares, rows) => through(squares.map((square) => centre(square, rows))), allSquares = (rows) => Array.from(
  { length: rows * 13 },
  (_5, at2) => `${rowName(Math.floor(at2 / 13))}${at2 % 13 + 1}`
), apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
function pointOnBoard({ currentTarget, clientX, clientY }) {
  let element = currentTarget, toScreen2 = (element.querySelector("svg") ?? element).getScreenCTM(), { x: x4, y: y5 } = new DOMPoint(clientX, clientY).matrixTransform(toScreen2 == null ? void 0 : toScreen2.inverse());
  return [x4, y5];
}

// client/src/ui/announce.ts
function announce(text, lang) {
  var _a4;
  let log = document.getElementById("announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: text }, lang ? { lang } : {})), log.children.length > 20 && ((_a4 = log.firstElementChild) == null || _a4.remove());
}

// client/src/ui/drafts/undo-redo.tsx
var UndoRedo = ({ draft }) => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "undo",
      label: t2("ui.undo"),
      repeats: !0,
      disabled: !draft.canUndo,
      onPress: draft.undo
    }
  ),
  /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "redo",
      label: t2("editor.redo"),
      repeats: !0,
      disabled: !draft.canRedo,
      onPress: draft.redo
    }
  )
] });

// client/src/games/enigma/board/ground.tsx
var DOOR = 22, THICKNESS = 3, rimOf = (labels) => labels ? 7.5 : 4.5;
function viewBoxOf({ rows, doors, labels }) {
  let rim = rimOf(labels), above = doors.some((door) => door !== "A7") ? DOOR - 2 : rim, below = doors.includes("A7") ? DOOR - 2 : rim + THICKNESS;
  return [-rim, -above, 130 + 2 * rim, rows * 10 + above + below];
}
function Ground({ board, ...shape }) {
  let { rows, doors, labels } = shape, [rim, height] = [rimOf(labels), rows * 10], face = { x: -rim, width: 130 + 2 * rim, height: height + 2 * rim, rx: 8 }, tracks = tracksOf(board).map((track) => along(track, rows)).join("");
  return /* @__PURE__ */ a4("svg", { class: "board-ground", viewBox: viewBoxOf(shape).join(" "), "aria-hidden": "true", children: [
    /* @__PURE__ */ a4("rect", { class: "board-side", y: THICKNESS - rim, ...face }),
    /* @__PURE__ */ a4("rect", { class: "board-rim", y: -rim, ...face }),
    /* @__PURE__ */ a4("rect", { class: "board-floor", x: "-1", y: "-1", width: 132, height: height + 2, rx: "4.5" }),
    /* @__PURE__ */ a4("path", { class: "board-shade", d: tracks, transform: "translate(0 .9)" }),
    /* @__PURE__ */ a4("path", { class: "board-tracks", d: tracks }),
    labels && /* @__PURE__ */ a4(Labels, { rows, onTop: doors.length === 1 && doors[0] === "A7" }),
    doors.map((door) => /* @__PURE__ */ a4(
      "use",
      {
        class: "piece",
        href: "#figure-door",
        x: (130 - DOOR) / 2,
        y: door === "A7" ? height - 1.5 : 1.5 - DOOR,
        width: DOOR,
        height: DOOR
      },
      door
    ))
  ] });
}
var Labels = ({ rows, onTop }) => /* @__PURE__ */ a4("g", { class: "board-labels", children: [
  [-4.2, 130 + 4.2].flatMap(
    (x4) => Array.from({ length: rows }, (_5, row) => /* @__PURE__ */ a4("text", { x: x4, y: (rows - row - 0.5) * 10 + 1.7, children: rowName(row) }, `${x4} ${row}`))
  ),
  Array.from({ length: 13 }, (_5, column) => /* @__PURE__ */ a4("text", { x: (column + 0.5) * 10, y: onTop ? -2.5 : rows * 10 + 5.9, children: column + 1 }, column))
] });

// client/src/art/creature.tsx
var Creature = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `creature-${name}`, class: "creature" }), CreaturePiece = ({ name, size }) => /* @__PURE__ */ a4(
  "use",
  {
    class: "piece",
    href: `#creature-${name}`,
    x: -size / 2,
    y: -size / 2,
    width: size,
    height: size * 1.074
  }
);

// client/src/games/enigma/board/piece.tsx
var HOP_MS = 150, at = ([x4, y5], scale = 1) => `translate(${x4}px, ${y5}px) scale(${scale})`;
function HoppingPiece({ piece, board, rows, size }) {
  let element = _2(null), last = _2(piece.square);
  return d2(() => {
    var _a4;
    let from = last.current;
    if (last.current = piece.square, from === piece.square || still()) return;
    let points = stretch(board, from, squareOf(piece)).map((square) => centre(square, rows));
    piece.square === "out" && points.push(doorway(piece.goal, rows)), points.length > 1 && ((_a4 = element.current) == null || _a4.animate(hops(points), HOP_MS * (points.length - 1)));
  }, [piece.square]), /* @__PURE__ */ a4(
    "g",
    {
      ref: element,
      class: "board-piece",
      "data-square": piece.square,
      style: { transform: at(pointOf(piece.square, piece.goal, rows)) },
      children: /* @__PURE__ */ a4("g", { transform: piece.aside && `translate(${piece.aside})`, children: /* @__PURE__ */ a4(CreaturePiece, { name: piece.creature, size: size * (piece.scale ?? 1) }) })
    }
  );
}
var hops = (points) => points.flatMap(([x4, y5], index) => {
  let down = { transform: at([x4, y5]), easing: "ease-out" }, next = points[index + 1];
  return next ? [down, { transform: at([(x4 + next[0]) / 2, (y5 + next[1]) / 2 - 3], 1.25), easing: "ease-in" }] : [down];
});

// client/src/games/enigma/board/board.tsx
var REACH = 3;
function Board(props) {
  let {
    board,
    rows,
    index = 0,
    labels = !1,
    pieces = [],
    lit,
    ghost,
    landings = [],
    route,
    label
  } = props, doors = props.doors ?? [topDoor(rows)], size = props.pieceSize ?? (labels ? 14 : 20), crowded = pieces.some(({ square }) => square === lit), shape = { rows, doors, labels }, ground = A2(() => /* @__PURE__ */ a4(Ground, { board, ...shape }), [board, rows, doors.join(), labels]), where = (square) => pointOf(square, doors[0], rows), land = (tap) => {
    var _a4;
    let away = (square) => apart(where(square), pointOnBoard(tap)), [nearest] = [...landings].sort((one, other) => away(one) - away(other));
    nearest && away(nearest) <= REACH * 10 && ((_a4 = props.onLand) == null || _a4.call(props, nearest));
  };
  return /* @__PURE__ */ a4(
    "div",
    {
      class: `board painted ${labels ? "large" : "small"}`,
      style: paintOf(board, index),
      "data-board": board.name,
      ...label ? { role: "img", "aria-label": label } : {},
      children: [
        !props.bare && ground,
        /* @__PURE__ */ a4("svg", { class: "board-marks", viewBox: viewBoxOf(shape).join(" "), "aria-hidden": "true", onClick: land, children: [
          lit && /* @__PURE__ */ a4(Lit, { track: trackAt(board, lit), door: doors[0], rows }),
          route && /* @__PURE__ */ a4(Route, { ...route, rows }),
          props.children,
          lit && ghost && /* @__PURE__ */ a4(
            "circle",
            {
              class: "board-ghost",
              ...circleAt(centre(lit, rows)),
              fill: ghost,
              r: crowded ? size / 2 + 3 : size / 3
            }
          ),
          pieces.map((piece) => /* @__PURE__ */ a4(HoppingPiece, { piece, board, rows, size }, piece.place)),
          landings.map((square) => /* @__PURE__ */ a4("g", { class: "board-landing", transform: `translate(${where(square)})`, children: [
            /* @__PURE__ */ a4("circle", { r: "7" }),
            /* @__PURE__ */ a4("circle", { r: "5.2" }),
            /* @__PURE__ */ a4("text", { y: "1.5", children: square === "out" ? "" : square })
          ] }, square))
        ] })
      ]
    }
  );
}
var circleAt = ([cx, cy]) => ({ cx, cy });
function Lit({ track, door, rows }) {
  let wayOut = track.includes(door) ? through([centre(door, rows), doorway(door, rows)]) : "", line = along(track, rows) + wayOut;
  return /* @__PURE__ */ a4("g", { class: `board-lit ${wayOut ? "leads-out" : ""}`, children: [
    /* @__PURE__ */ a4("path", { d: line }),
    /* @__PURE__ */ a4("path", { d: line }),
    /* @__PURE__ */ a4("path", { d: track.map((square) => along([square], rows)).join("") })
  ] });
}
function Route({ legs, boards, rows }) {
  let paint = ({ board }) => ({ class: "painted", style: paintOf(boards[board], board) });
  return /* @__PURE__ */ a4("g", { class: "board-route", children: [
    /* @__PURE__ */ a4("path", { d: legs.map(({ squares }) => along(squares, rows)).join("") }),
    legs.map((leg, index) => /* @__PURE__ */ a4("path", { ...paint(leg), d: along(leg.squares, rows) }, index)),
    legs.map((leg, index) => /* @__PURE__ */ a4("g", { ...paint(leg), transform: `translate(${centre(leg.squares.slice(-1)[0], rows)})`, children: [
      /* @__PURE__ */ a4("circle", { r: "3.6" }),
      /* @__PURE__ */ a4("text", { y: "1.6", children: index + 1 })
    ] }, index))
  ] });
}

// client/src/pages/boards/drawing/marked-board.tsx
function MarkedBoard({ board, index, rows, findings, large, children }) {
  var _a4;
  let { faults = [], hopeless = [], risky = [] } = findings ?? {}, covered = new Set(tracksOf(board).flat()), blank2 = allSquares(rows).filter((square) => !covered.has(square)), faulty = faults.filter(({ code: code4, boards }) => code4 !== "blank" && boards.includes(index)), dots = (squares) => squares.map((square) => along([square], rows)).join(""), crosses = hopeless.map((square) => `M${centre(square, rows)}m-2-2l4 4m0-4l-4 4`).join("");
  return /* @__PURE__ */ a4(Board, { board, index, rows, labels: large, doors: [topDoor(rows), "A7"], children: [
    /* @__PURE__ */ a4("path", { class: "blank-squares", d: dots(blank2) }),
    /* @__PURE__ */ a4("g", { class: "hopeless-squares", children: [
      /* @__PURE__ */ a4("path", { d: dots(hopeless) }),
      /* @__PURE__ */ a4("path", { d: crosses })
    ] }),
    (_a4 = risky[index]) == null ? void 0 : _a4.map((square) => /* @__PURE__ */ a4("circle", { class: "risky-square", r: "2.2", ...circleAt(centre(square, rows)) }, square)),
    faulty.flatMap(({ squares }) => squares).map((square, at2) => /* @__PURE__ */ a4("circle", { class: "faulty-square", r: "5.5", ...circleAt(centre(square, rows)) }, at2)),
    children
  ] });
}

// client/src/pages/boards/drawing/tracks.ts
var columnOf = (square) => Number(square.slice(1)) - 1, squareAt = (row, column, rows) => row >= 0 && row < rows && column >= 0 && column < 13 ? `${rowName(row)}${column + 1}` : null, trackOf = (tracks, square) => tracks.find((track) => track.includes(square));
function joinedTo(tracks, square) {
  let track = trackOf(tracks, square) ?? [], at2 = track.indexOf(square);
  return [track[at2 - 1], track[at2 + 1]].filter(Boolean);
}
function cut(tracks, one, other) {
  return joinedTo(tracks, one).includes(other) ? tracks.flatMap((track) => {
    if (!track.includes(one)) return [track];
    let at2 = Math.max(track.indexOf(one), track.indexOf(other));
    return [track.slice(0, at2), track.slice(at2)].filter((part) => part.length > 1);
  }) : tracks;
}
var erase = (tracks, square) => tracks.filter((track) => !track.includes(square));
function toggleDot(tracks, square) {
  let track = trackOf(tracks, square);
  return track ? track.length === 1 ? erase(tracks, square) : tracks : [...tracks, [square]];
}
function draw(tracks, path) {
  let drawn = tracks;
  path.forEach((square, at2) => {
    let wanted = [path[at2 - 1], path[at2 + 1]].filter(Boolean), others = joinedTo(drawn, square).filter((other) => !wanted.includes(other));
    if (wanted.length + others.length > 2) for (let other of others) drawn = cut(drawn, square, other);
  });
  for (let at2 = 1; at2 < path.length; at2++) drawn = joinEnds(drawn, path[at2 - 1], path[at2]);
  return drawn;
}
function joinEnds(tracks, one, other) {
  let [first, second] = [one, other].map((square) => trackOf(tracks, square) ?? [square]);
  if (first === second) return tracks;
  let from = (track, end) => track[0] === end ? track : [...track].reverse(), joined2 = [...[...from(first, one)].reverse(), ...from(second, other)];
  return [...tracks.filter((track) => track !== first && track !== second), joined2];
}
function extended(path, to) {
  let last = path[path.length - 1];
  if (last === to) return path;
  let [up, across] = [rowOf(to) - rowOf(last), columnOf(to) - columnOf(last)], [row, column] = Math.abs(up) > Math.abs(across) ? [Math.sign(up), 0] : [0, Math.sign(across)], next = `${rowName(rowOf(last) + row)}${columnOf(last) + column + 1}`;
  return extended(path.includes(next) ? path.slice(0, path.indexOf(next) + 1) : [...path, next], to);
}

// client/src/pages/boards/drawing/strokes.ts
var TOOLS = ["draw", "cut", "erase"], ENTERS = 0.42 * 10, [DRAG_CUTS, TAP_CUTS] = [0.4 * 10, 0.8 * 10], SAMPLE = 0.2 * 10, Stroke = class {
  constructor(tool, before, rows, at2) {
    this.tool = tool;
    this.before = before;
    this.rows = rows;
    this.at = at2;
    this.path = [];
    this.moved = !1;
    this.began = at2, this.tracks = before, this.touch(at2);
  }
  /** A quick drag reports few points, so those between are touched too. */
  moveTo(to) {
    let [[x4, y5], steps] = [this.at, Math.ceil(apart(this.at, to) / SAMPLE)];
    for (let step = 1; step <= steps; step++)
      this.touch([x4 + (to[0] - x4) * step / steps, y5 + (to[1] - y5) * step / steps]);
    this.at = to, this.moved ||= apart(this.began, to) > 10 / 2;
  }
  /** The tracks once it is lifted. */
  finished() {
    return this.moved || this.tracks !== this.before ? this.tracks : this.tool === "cut" ? this.cutNear(this.began, TAP_CUTS) : this.tool === "draw" && this.path.length === 1 ? toggleDot(this.before, this.path[0]) : this.before;
  }
  touch(point) {
    let square = squareAt(
      this.rows - 1 - Math.floor(point[1] / 10),
      Math.floor(point[0] / 10),
      this.rows
    );
    square && (this.tool === "cut" ? this.tracks = this.cutNear(point, DRAG_CUTS) : this.tool === "erase" ? this.tracks = erase(this.tracks, square) : this.path.length === 0 ? this.path = [square] : apart(point, centre(square, this.rows)) < ENTERS && (this.path = extended(this.path, square), this.tracks = this.path.length > 1 ? draw(this.before, this.path) : this.before));
  }
  cutNear(point, reach) {
    let joins = this.tracks.flatMap(
      (track) => track.slice(1).map((square, at2) => {
        let [one, other] = [centre(square, this.rows), centre(track[at2], this.rows)], away = apart(point, [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
        return { square, other: track[at2], away };
      })
    ), [nearest] = joins.filter(({ away }) => away < reach).sort((one, other) => one.away - other.away);
    return nearest ? cut(this.tracks, nearest.square, nearest.other) : this.tracks;
  }
};

// client/src/ui/drafts/draft-history.ts
var DraftHistory = class {
  /** `key` says where this browser keeps it. It begins as `otherwise` if nothing whole is there. */
  constructor(key3, otherwise, isWhole3) {
    this.key = key3;
    this.isWhole = isWhole3;
    this.past = y3([]);
    this.future = y3([]);
    this.forgotten = !1;
    this.undo = () => {
      this.catchUp();
      let past = this.past.value;
      this.canUndo && this.become(past[past.length - 1], past.slice(0, -1), [this.value, ...this.future.value]);
    };
    this.redo = () => {
      this.catchUp();
      let [next, ...rest] = this.future.value;
      next && this.become(next, [...this.past.value, this.value], rest);
    };
    /** Takes up what another tab has drawn, as a change that can be undone. */
    this.catchUp = () => {
      let found2 = this.read();
      !found2 || JSON.stringify(found2) === this.lastStored || (this.lastStored = JSON.stringify(found2), this.show(found2, [...this.past.value, this.value], []));
    };
    let found2 = this.read();
    this.current = y3(found2 ?? otherwise), this.lastStored = JSON.stringify(found2);
  }
  get value() {
    return this.current.value;
  }
  get canUndo() {
    return this.past.value.length > 0;
  }
  get canRedo() {
    return this.future.value.length > 0;
  }
  /** With `sameStroke`, the change is undone together with the one before it. */
  change(edit, sameStroke = !1) {
    this.catchUp();
    let value = edit(this.value);
    value !== this.value && this.become(value, sameStroke ? this.past.value : [...this.past.value, this.value], []);
  }
  /** Undoes a stroke that was never meant, and so cannot be redone. */
  retract() {
    this.undo(), this.future.value = [];
  }
  /** Drops this browser's copy until the next change, since it is now kept elsewhere. */
  release() {
    store(`draft:${this.key}`, null), this.lastStored = "null";
  }
  /** Leaves no trace in this browser, where the other player may look next. */
  forget() {
    this.forgotten = !0, store(`draft:${this.key}`, null);
  }
  become(value, past, future) {
    this.forgotten || store(`draft:${this.key}`, value), this.lastStored = JSON.stringify(this.read()), this.show(value, past, future);
  }
  show(value, past, future) {
    n2(() => {
      this.current.value = value, this.past.value = past, this.future.value = future;
    });
  }
  read() {
    let found2 = stored(`draft:${this.key}`, null);
    return found2 && this.isWhole(found2) ? found2 : null;
  }
};
function undoByKey(draft, event) {
  var _a4;
  let key3 = (_a4 = event.key) == null ? void 0 : _a4.toLowerCase(), elsewhere = document.querySelector("dialog[open]");
  return !(event.ctrlKey || event.metaKey) || elsewhere || key3 !== "y" && key3 !== "z" ? !1 : (key3 === "y" || event.shiftKey ? draft.redo() : draft.undo(), !0);
}

// client/src/ui/drafts/checker.ts
var CHECK_AFTER_MS = 120, MEASURE_AFTER_MS = 500, AGAIN_AFTER_MS = 2e3, Checker = class {
  /** `current` gives the drawing as it stands. */
  constructor(current) {
    this.current = current;
    /** These stay while the next are on their way, so that nothing flickers. */
    this.lastCheck = y3(null);
    this.lastMeasure = y3(null);
    this.unanswered = y3(!1);
  }
  /** Whether the findings are those of the drawing as it stands. */
  get checked() {
    var _a4;
    return ((_a4 = this.lastCheck.value) == null ? void 0 : _a4.of) === this.current();
  }
  get measured() {
    var _a4;
    return ((_a4 = this.lastMeasure.value) == null ? void 0 : _a4.of) === this.current();
  }
  /** The drawing as it stands has not been checked, and the server is not answering. */
  get offline() {
    return this.unanswered.value && !this.checked;
  }
  /** Has a drawing checked and then measured, once its designer pauses. Gives a function that calls that off. */
  examine(drawing) {
    let wanted = !0, check = async () => {
      let findings = await this.check(drawing).catch(() => null);
      wanted && n2(() => {
        this.unanswered.value = !findings, findings && (this.lastCheck.value = { of: drawing, findings }), findings ? this.canBePlayed(findings) ? timer2 = setTimeout(measure, MEASURE_AFTER_MS) : this.lastMeasure.value = null : timer2 = setTimeout(check, AGAIN_AFTER_MS);
      });
    }, measure = async () => {
      let figures = await this.measure(drawing).catch(() => null);
      wanted && (figures ? this.lastMeasure.value = { of: drawing, figures } : timer2 = setTimeout(measure, AGAIN_AFTER_MS));
    }, timer2 = setTimeout(check, CHECK_AFTER_MS);
    return () => {
      wanted = !1, clearTimeout(timer2);
    };
  }
};

// client/src/pages/boards/set-checker.ts
var SetChecker = class extends Checker {
  get findings() {
    let last = this.lastCheck.value;
    return last && this.stillFits(last.of) ? last.findings : null;
  }
  get figures() {
    let last = this.lastMeasure.value;
    return last && this.stillFits(last.of) ? last.figures : null;
  }
  check(set) {
    return api("enigma/boards/check", set);
  }
  measure(set) {
    return api("enigma/boards/measure", set);
  }
  canBePlayed({ players }) {
    return players.length > 0;
  }
  stillFits({ rows, boards }) {
    let now = this.current();
    return !this.offline && rows === now.rows && boards.length === now.boards.length;
  }
};

// client/src/pages/boards/set-editor.ts
var [FEWEST_BOARDS, MOST_BOARDS] = [3, 6], NAMES = ["Amber", "Teal", "Rose", "Indigo", "Moss", "Plum"], blankBoard = (index) => ({ name: NAMES[index], colour: COLOURS[index], tracks: [] }), blankSet = (rows, boards) => ({
  format: 1,
  rows,
  boards: Array.from({ length: boards }, (_5, index) => blankBoard(index))
}), withTracks = (board, tracks) => ({
  ...board,
  tracks: tracks.map((track) => track.join(" "))
}), isWhole = ({ set }) => {
  var _a4;
  return (set == null ? void 0 : set.rows) > 0 && ((_a4 = set.boards) == null ? void 0 : _a4.length) > 0 && set.boards.every((board) => Array.isArray(board == null ? void 0 : board.tracks));
}, SetEditor = class {
  /** It is kept under `key`, in this browser and on the server. This browser's draft comes before `otherwise`. */
  constructor(key3, otherwise) {
    this.key = key3;
    this.checker = new SetChecker(() => this.set);
    this.chosenIndex = y3(0);
    this.chosenTool = y3("draw");
    this.chosenSquare = y3("A7");
    this.draft = new DraftHistory(`boards:${key3}`, otherwise, isWhole);
  }
  get set() {
    return this.draft.value.set;
  }
  /** Which board is being drawn on. */
  get index() {
    return Math.min(this.chosenIndex.value, this.set.boards.length - 1);
  }
  set index(index) {
    this.chosenIndex.value = index;
  }
  get tool() {
    return this.chosenTool.value;
  }
  set tool(tool) {
    this.chosenTool.value = tool;
  }
  /** The square that the keyboard is on. */
  get cursor() {
    return rowOf(this.chosenSquare.value) < this.set.rows ? this.chosenSquare.value : "A7";
  }
  set cursor(square) {
    this.chosenSquare.value = square;
  }
  get board() {
    return this.set.boards[this.index];
  }
  get tracks() {
    return tracksOf(this.board);
  }
  setTracks(tracks) {
    let board = withTracks(this.board, tracks), joins = ({ tracks: tracks2 }) => tracks2.join();
    joins(board) !== joins(this.board) && this.changeBoard(board);
  }
  /** With `sameStroke`, as for each letter of a name, it is undone together with the change before it. */
  changeBoard(changes, sameStroke = !1) {
    let changed = (board, index) => index === this.index ? { ...board, ...changes } : board;
    this.changeBoards((boards) => boards.map(changed), sameStroke);
  }
  addBoard() {
    let { boards } = this.set, taken = (at2) => boards.some((board, index) => board.name === NAMES[at2] || boardColour(board, index) === COLOURS[at2]), free = NAMES.findIndex((_5, at2) => !taken(at2));
    this.changeBoards((all) => [...all, blankBoard(free < 0 ? all.length : free)].slice(0, MOST_BOARDS)), this.index = boards.length;
  }
  removeBoard() {
    let removed = this.index;
    this.changeBoards((boards) => boards.filter((_5, index) => index !== removed));
  }
  /** Fills the blank squares of some boards. Whatever is drawn while that is on its way is not lost. */
  async fill(boards) {
    let sent = this.set, set = await api("enigma/boards/fill", { set: sent, boards });
    if (this.set !== sent) throw new Refusal(t2("boards.editor.changed-meanwhile"));
    this.changeBoards(() => set.boards);
  }
  changeBoards(edit, sameStroke = !1) {
    this.draft.change(({ name, set }) => ({ name, set: { ...set, boards: edit(set.boards) } }), sameStroke);
  }
};

// client/src/pages/boards/board-controls.tsx
var LONGEST_BOARD_NAME = 30;
function BoardTabs({ editor }) {
  let { boards, rows } = editor.set, choose = (index) => {
    editor.index = index;
  };
  return /* @__PURE__ */ a4("div", { class: "board-tabs", role: "group", "aria-label": t2("boards.editor.boards"), children: [
    boards.map((board, index) => /* @__PURE__ */ a4("button", { type: "button", "aria-pressed": index === editor.index, onClick: () => choose(index), children: [
      /* @__PURE__ */ a4(MarkedBoard, { board, index, rows, findings: editor.checker.findings }),
      /* @__PURE__ */ a4("bdi", { class: "tab-name", children: boardName(boards, index) })
    ] }, index)),
    boards.length < MOST_BOARDS && /* @__PURE__ */ a4(
      "button",
      {
        type: "button",
        class: "add-board",
        "aria-label": t2("boards.editor.add"),
        onClick: () => editor.addBoard(),
        children: /* @__PURE__ */ a4(Icon, { name: "plus" })
      }
    )
  ] });
}
function DrawingTools({ editor }) {
  let { draft } = editor;
  return /* @__PURE__ */ a4("div", { class: "track-tools", children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        unlabelled: !0,
        label: t2("editor.tools"),
        value: editor.tool,
        choices: TOOLS.map((tool) => [tool, t2("boards.editor.tool", { tool })]),
        onChange: (tool) => {
          editor.tool = tool;
        }
      }
    ),
    /* @__PURE__ */ a4(UndoRedo, { draft })
  ] });
}
function FillButtons({ editor }) {
  let { boards, rows } = editor.set, unfinished = boards.flatMap(
    (board, index) => tracksOf(board).flat().length < rows * 13 ? [index] : []
  ), fill = async (indexes) => {
    await editor.fill(indexes), announce(t2("boards.editor.filled"));
  };
  return /* @__PURE__ */ a4("div", { class: "row even", children: [
    /* @__PURE__ */ a4(Button, { look: "quiet", disabled: !unfinished.includes(editor.index), onPress: () => fill([editor.index]), children: t2("boards.editor.fill-one") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", disabled: unfinished.length === 0, onPress: () => fill(unfinished), children: t2("boards.editor.fill-all") })
  ] });
}
function BoardDetails({ editor }) {
  let { board, index, set } = editor, typing = useTyping((name, goesOn2) => editor.changeBoard({ name }, goesOn2)), colouring = useTyping((colour, goesOn2) => editor.changeBoard({ colour }, goesOn2));
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("div", { class: "board-details", children: [
      /* @__PURE__ */ a4("label", { children: [
        t2("boards.editor.board-name"),
        /* @__PURE__ */ a4("input", { type: "text", dir: "auto", maxLength: LONGEST_BOARD_NAME, value: board.name ?? "", ...typing })
      ] }),
      /* @__PURE__ */ a4("label", { children: [
        t2("boards.editor.colour"),
        /* @__PURE__ */ a4("input", { type: "color", value: boardColour(board, index), ...colouring })
      ] })
    ] }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "eraser",
          disabled: board.tracks.length === 0,
          onPress: () => editor.setTracks([]),
          children: t2("boards.editor.clear")
        }
      ),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "trash",
          disabled: set.boards.length === 1,
          onPress: () => editor.removeBoard(),
          children: t2("boards.editor.remove")
        }
      )
    ] })
  ] });
}
function useTyping(change2) {
  let begun = _2(!1);
  return {
    onInput({ currentTarget }) {
      change2(currentTarget.value, begun.current), begun.current = !0;
    },
    onBlur() {
      begun.current = !1;
    }
  };
}

// client/src/pages/boards/drawing/keys.ts
var STEPS = {
  ArrowUp: [1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1]
};
function drawByKey(editor, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  let { cursor, tracks } = editor, step = STEPS[event.key];
  if (step) {
    let next = squareAt(rowOf(cursor) + step[0], columnOf(cursor) + step[1], editor.set.rows);
    if (next && event.shiftKey) {
      let cutting = joinedTo(tracks, cursor).includes(next), changed = cutting ? cut(tracks, cursor, next) : draw(tracks, [cursor, next]);
      if (!cutting && !joinedTo(changed, cursor).includes(next)) return t2("boards.editor.no-rings");
      editor.setTracks(changed);
    }
    editor.cursor = next ?? cursor;
  } else if (event.key === " " || event.key === "Enter") editor.setTracks(toggleDot(tracks, cursor));
  else if (event.key === "Delete" || event.key === "Backspace") editor.setTracks(erase(tracks, cursor));
  else return null;
  return cursorInWords(editor);
}
function cursorInWords({ cursor: square, tracks, set, index, checker }) {
  var _a4;
  let joined2 = joinedTo(tracks, square), { hopeless = [], risky = [] } = checker.findings ?? {};
  return t2("boards.editor.cursor", {
    square,
    door: square === "A7" || square === topDoor(set.rows),
    track: joined2.length > 0 ? "joined" : trackOf(tracks, square) ? "alone" : "blank",
    joined: joined2,
    mark: hopeless.includes(square) ? "hopeless" : (_a4 = risky[index]) != null && _a4.includes(square) ? "risky" : "none"
  });
}

// client/src/pages/boards/drawing/drawing-board.tsx
function DrawingBoard({ editor }) {
  let { set, index, draft } = editor, held = _2(null), [inStroke, setInStroke] = s2(null), [byKeyboard, setByKeyboard] = s2(!1), press = (event) => {
    if (held.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    let stroke = new Stroke(editor.tool, editor.tracks, set.rows, pointOnBoard(event));
    held.current = { pointer: event.pointerId, stroke }, setByKeyboard(!1);
  }, drag = (event) => {
    var _a4;
    ((_a4 = held.current) == null ? void 0 : _a4.pointer) === event.pointerId && (held.current.stroke.moveTo(pointOnBoard(event)), setInStroke(withTracks(editor.board, held.current.stroke.tracks)));
  }, lift = (event) => {
    var _a4;
    ((_a4 = held.current) == null ? void 0 : _a4.pointer) === event.pointerId && (event.type === "pointerup" && editor.setTracks(held.current.stroke.finished()), held.current = null, setInStroke(null));
  }, onKey = (event) => {
    let said = drawByKey(editor, event);
    said !== null && (event.preventDefault(), announce(said));
  };
  y2(() => listen(["keydown"], (event) => {
    setByKeyboard(!0), !(event.target instanceof Element && event.target.matches("input[type=text]")) && undoByKey(draft, event) && (event.preventDefault(), announce(cursorInWords(editor)));
  }, !0), [editor]);
  let [x4, y5] = centre(editor.cursor, set.rows).map((middle) => middle - 10 / 2);
  return /* @__PURE__ */ a4(
    "div",
    {
      class: "drawing-board",
      role: "application",
      tabIndex: 0,
      "aria-label": boardName(set.boards, index),
      "aria-describedby": "board-keys",
      "data-next": !0,
      onPointerDown: press,
      onPointerMove: drag,
      onPointerUp: lift,
      onPointerCancel: lift,
      onKeyDown: onKey,
      children: /* @__PURE__ */ a4(
        MarkedBoard,
        {
          large: !0,
          board: inStroke ?? editor.board,
          index,
          rows: set.rows,
          findings: editor.checker.findings,
          children: byKeyboard && /* @__PURE__ */ a4("rect", { class: "board-cursor", x: x4, y: y5, width: 10, height: 10, rx: "2" })
        }
      )
    }
  );
}
var KeysHelp = () => /* @__PURE__ */ a4("p", { id: "board-keys", class: "note board-keys", children: t2("boards.editor.keys") });

// client/src/pages/boards/library.ts
var STANDARD_ROWS = 13, BEGUN = "boards:begun", keptSets = y3([]), openEditor = y3(null), keptAs = ({ key: key3 }) => keptSets.value.find((each) => each.key === key3), contents = ({ name, set }) => JSON.stringify([name, set.rows, set.boards.map((board) => [board.name || "", board.colour, board.tracks])]);
function isKept(editor) {
  let kept2 = keptAs(editor);
  return kept2 !== void 0 && contents(kept2) === contents(editor.draft.value);
}
async function openFromAddress() {
  let key3 = new URLSearchParams(location.search).get("key");
  if (key3 || openBegun(), keptSets.value = await api("enigma/boards/kept"), !key3) return;
  let kept2 = keptSets.value.find((each) => each.key === key3);
  if (!kept2) throw new Refusal(t2("boards.editor.not-yours"));
  openKept(kept2);
}
function openKept({ key: key3, name, set }) {
  openEditor.value = new SetEditor(key3, { name, set }), history.replaceState(history.state, "", `boards?key=${key3}`);
}
function openBegun() {
  var _a4;
  let key3 = stored(BEGUN, "") || newKey();
  return store(BEGUN, key3), ((_a4 = openEditor.value) == null ? void 0 : _a4.key) !== key3 && (openEditor.value = new SetEditor(key3, { name: "", set: blankSet(STANDARD_ROWS, FEWEST_BOARDS) })), history.replaceState(history.state, "", "boards"), openEditor.value;
}
function begin(named) {
  let editor = openBegun();
  editor.set.boards.some(({ tracks }) => tracks.length > 0) && toast(t2("boards.editor.replaced"), editor.draft.undo), editor.draft.change(() => named), editor.index = 0;
}
async function keep(editor) {
  let { key: key3, draft } = editor, sent = draft.value;
  await keepSet({ key: key3, name: sent.name.trim() || unusedName(), set: sent.set });
  let kept2 = keptAs(editor);
  kept2 && draft.value === sent && (isKept(editor) || draft.change(() => ({ name: kept2.name, set: kept2.set }), !0), draft.release()), stored(BEGUN, "") === key3 && store(BEGUN, null), openEditor.value === editor && history.replaceState(history.state, "", `boards?key=${key3}`);
}
async function keepSet({ key: key3, name, set }) {
  keptSets.value = await api("enigma/boards/kept", { key: key3, name, set });
}
async function remove({ key: key3 }) {
  await api("enigma/boards/forget", { key: key3 }), keptSets.value = keptSets.value.filter((each) => each.key !== key3);
  let editor = openEditor.value;
  (editor == null ? void 0 : editor.key) === key3 && openBegun();
}
function unusedName(number2 = 1) {
  let name = t2("boards.editor.usual-name", { number: number2 });
  return keptSets.value.some((each) => each.name === name) ? unusedName(number2 + 1) : name;
}
var newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(16)).join("");

// client/src/pages/boards/report.tsx
var FAULTS_SHOWN = 6, SQUARES_NAMED = 8;
function Advice({ editor: { checker, set, index, tool } }) {
  let { faults = [], players = [] } = checker.findings ?? {}, fault = faults.find(({ code: code4, boards }) => code4 !== "blank" && boards.includes(index)), warning = players.length === 0 && fault && faultInWords(fault, set.boards);
  return /* @__PURE__ */ a4("p", { class: `note ${warning ? "warning" : ""}`, role: "status", children: warning || t2("boards.editor.hint", { tool }) });
}
var Readiness = ({ editor }) => /* @__PURE__ */ a4("p", { class: "set-readiness", role: "status", children: readinessInWords(editor) });
function readinessInWords({ checker: { findings, offline }, set: { boards } }) {
  if (offline) return t2("boards.editor.offline");
  if (!findings) return t2("editor.checking");
  let { faults, players } = findings;
  if (players.length > 0)
    return boards.length === MOST_BOARDS ? t2("boards.editor.suits-all") : t2("boards.editor.suits", { counts: { or: players } });
  let blank2 = faults.find(({ code: code4 }) => code4 === "blank");
  return blank2 ? t2("boards.editor.unfinished", { board: boardName(boards, blank2.boards[0]) }) : t2("boards.editor.not-ready");
}
function Report({ editor }) {
  let { findings, figures, measured } = editor.checker, { boards } = editor.set, { faults = [], hopeless = [], risky = [], players = [] } = findings ?? {}, ringed = [...new Set(risky.flat())], named = (squares) => ({
    count: squares.length,
    squares: squares.slice(0, SQUARES_NAMED),
    all: squares.length <= SQUARES_NAMED
  });
  return /* @__PURE__ */ a4($, { children: [
    faults.length + hopeless.length + ringed.length > 0 && /* @__PURE__ */ a4("section", { class: "panel stack", children: [
      /* @__PURE__ */ a4("h3", { children: t2("boards.editor.problems") }),
      /* @__PURE__ */ a4("ul", { class: "set-problems", children: [
        faults.slice(0, FAULTS_SHOWN).map((fault, at2) => /* @__PURE__ */ a4("li", { children: faultInWords(fault, boards) }, at2)),
        faults.length > FAULTS_SHOWN && /* @__PURE__ */ a4("li", { children: t2("editor.more-problems", { count: faults.length - FAULTS_SHOWN }) }),
        hopeless.length > 0 && /* @__PURE__ */ a4("li", { children: t2("boards.editor.hopeless", named(hopeless)) }),
        ringed.length > 0 && /* @__PURE__ */ a4("li", { children: t2("boards.editor.risky", named(ringed)) })
      ] }),
      players.length > 0 && /* @__PURE__ */ a4("p", { class: "note", children: t2("boards.editor.playable-anyway") })
    ] }),
    /* @__PURE__ */ a4("section", { class: "panel stack", "aria-busy": players.length > 0 && !measured, children: [
      /* @__PURE__ */ a4("h3", { children: t2("boards.editor.fairness") }),
      figures ? /* @__PURE__ */ a4(Fairness, { figures, boards }) : /* @__PURE__ */ a4("p", { class: "note", children: players.length > 0 ? t2("boards.editor.measuring") : t2("boards.editor.not-measured") })
    ] })
  ] });
}
function Fairness({ figures, boards }) {
  let { verdict, start_gap, best, worst, turns } = figures, gap = Number(start_gap.toFixed(1)), [shortest, longest] = (turns ?? [0, 0]).map(Math.round);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "lead", children: t2("boards.editor.verdict", { verdict }) }),
    /* @__PURE__ */ a4("p", { children: t2("boards.editor.start-gap", { gap }) }),
    gap > 0 && /* @__PURE__ */ a4("p", { children: t2("boards.editor.starts", {
      best: boardName(boards, best.board),
      bestDoor: best.door,
      worst: boardName(boards, worst.board),
      worstDoor: worst.door
    }) }),
    turns && /* @__PURE__ */ a4("p", { children: shortest === longest ? t2("boards.editor.length", { turns: longest }) : t2("boards.editor.lengths", { shortest, longest, more: turns[1] / turns[0] - 1 }) }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("boards.editor.method") })
  ] });
}
function faultInWords({ code: code4, boards: indexes, squares }, all) {
  let boards = indexes.map((index) => boardName(all, index)), [board] = boards;
  switch (code4) {
    case "blank":
      return t2("boards.editor.fault.blank", { board, count: squares.length, square: squares[0] });
    case "door-mid-track":
      return t2("boards.editor.fault.door-mid-track", { board, square: squares[0] });
    case "doors-joined":
      return t2("boards.editor.fault.doors-joined", { board });
    case "too-few":
      return t2("boards.editor.fault.too-few");
    default:
      return t2(`boards.editor.fault.${code4}`, { boards });
  }
}

// client/src/i18n/formats.ts
var number = (value, digits = 0) => value.toLocaleString(LANGUAGE, { maximumFractionDigits: digits }), percent = (chance) => chance.toLocaleString(LANGUAGE, { style: "percent" }), dateAndTime = (seconds) => new Date(1e3 * seconds).toLocaleString(LANGUAGE, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit"
});

// client/src/ui/controls/choices.ts
var CARD_LEVELS = ["children", "family", "tough"], LEVELS = ["easy", "medium", "hard"], levels = () => LEVELS.map((level) => [level, t2(`ui.level.${level}`)]), cardLevels = () => CARD_LEVELS.map((level) => [level, t2(`enigma.lobby.level-${level}`)]), numbers = (from, to) => Array.from({ length: to - from + 1 }, (_5, index) => [from + index, number(from + index)]);

// client/src/ui/printing.tsx
var USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4", PRINTABLE = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
function PartPicker(props) {
  let choices = props.parts.map((part) => [part, t2("kit.part-name", { part })]);
  return /* @__PURE__ */ a4(Select, { label: t2("kit.part"), choices, value: props.value, onChange: props.onChange });
}
function KitDownload({ game, order }) {
  let [paper, setPaper] = s2(USUAL_PAPER), [making, setMaking] = s2(!1), fetchKit = () => {
    let query4 = new URLSearchParams(Object.entries({ ...order, paper }).map((pair) => pair.map(String))), name = [game, order.part, paper].filter(Boolean).join("-");
    return setMaking(!0), download(`kits/${game}?${query4}`, `${name}.pdf`).finally(() => setMaking(!1));
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("kit.paper"),
        choices: [
          ["a4", t2("kit.a4")],
          ["letter", t2("kit.letter")]
        ],
        value: paper,
        onChange: setPaper
      }
    ),
    !PRINTABLE.test(languageName(LANGUAGE)) && /* @__PURE__ */ a4("p", { class: "note", children: t2("kit.in-english") }),
    /* @__PURE__ */ a4(Button, { look: "primary", icon: "download", onPress: fetchKit, children: making ? t2("kit.making") : t2("kit.download") })
  ] });
}
function PrintKept({ kind, kept: kept2, disabled }) {
  let label = t2("kit.print", { name: kept2.name }).trim();
  return /* @__PURE__ */ a4(Button, { look: "quiet", class: "print-kept", icon: "print", label, disabled, onPress: () => openDialog(label, () => /* @__PURE__ */ a4(KeptKit, { kind, kept: kept2 })) });
}
function KeptKit({ kind, kept: kept2 }) {
  let parts = kind === "maze" ? ["mazes", "maps", "keys", ""] : ["boards", ""], [part, setPart] = s2(parts[0]);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(PartPicker, { parts, value: part, onChange: setPart }),
    /* @__PURE__ */ a4(KitDownload, { game: kind === "maze" ? "minotaur" : "enigma", order: { [kind]: kept2.key, part } })
  ] });
}

// client/src/pages/boards/sets-dialog.tsx
var LONGEST_NAME2 = 60, NOT_BOARDS = /^(json\.|boards\.unreadable)/, openSetsDialog = () => openDialog(t2("boards.editor.sets"), Sets);
function Sets() {
  var _a4;
  let [rows, setRows] = s2(((_a4 = openEditor.value) == null ? void 0 : _a4.set.rows) ?? STANDARD_ROWS), [count, setCount] = s2(FEWEST_BOARDS), fromClew = async () => {
    let set = await api("enigma/boards/shipped", { rows });
    beginWith({ name: "", set: { ...set, boards: set.boards.slice(0, count) } });
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("h3", { children: t2("boards.editor.new") }),
    /* @__PURE__ */ a4(Select, { label: t2("enigma.lobby.rows"), value: rows, choices: numbers(7, 19), onChange: setRows }),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("boards.editor.boards"),
        value: count,
        choices: numbers(FEWEST_BOARDS, MOST_BOARDS),
        onChange: setCount
      }
    ),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("boards.editor.how-many") }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { onPress: () => beginWith({ name: "", set: blankSet(rows, count) }), children: t2("editor.clear") }),
      /* @__PURE__ */ a4(Button, { onPress: fromClew, children: t2("boards.editor.from-clew") }),
      /* @__PURE__ */ a4(FilePicker, { label: t2("enigma.lobby.board-file"), onPick: importFile })
    ] }),
    keptSets.value.length > 0 && /* @__PURE__ */ a4("h3", { children: t2("enigma.lobby.kept-sets") }),
    keptSets.value.map((kept2) => /* @__PURE__ */ a4(Kept, { kept: kept2 }, kept2.key))
  ] });
}
function Kept({ kept: kept2 }) {
  let { name, set } = kept2, open2 = () => {
    openKept(kept2), closeAllDialogs();
  }, removeIt = async () => {
    await remove(kept2), toast(t2("editor.kept.removed", { name }), () => keepSet(kept2));
  };
  return /* @__PURE__ */ a4("div", { class: "kept-set", children: [
    /* @__PURE__ */ a4(Button, { look: "quiet", onPress: open2, children: [
      /* @__PURE__ */ a4("bdi", { class: "one-line", children: name }),
      /* @__PURE__ */ a4("small", { children: t2("boards.editor.size", { boards: set.boards.length, rows: set.rows }) })
    ] }),
    /* @__PURE__ */ a4(PrintKept, { kind: "boards", kept: kept2, disabled: kept2.players.length === 0 }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "trash", label: t2("editor.kept.remove", { name }), onPress: removeIt })
  ] });
}
function beginWith(named) {
  begin(named), closeAllDialogs();
}
async function importFile(file) {
  let { set, mended } = await api("enigma/boards/draft", file).catch(
    (error) => {
      throw NOT_BOARDS.test(error.code) ? new Refusal(t2("boards.editor.not-boards", { name: file.name, cause: error.message })) : error;
    }
  );
  beginWith({ name: [...file.name.replace(/\.json$/i, "")].slice(0, LONGEST_NAME2).join(""), set }), mended.length > 0 && toast(t2("boards.editor.mended", { boards: mended.map((index) => boardName(set.boards, index)) }));
}
function exportFile({ name, set }) {
  saveFile(new Blob([`${JSON.stringify(set, null, 1)}
`]), `${name.trim() || "boards"}.json`);
}

// client/src/pages/boards/boards-page.tsx
function BoardsPage() {
  let [trouble, setTrouble] = s2(""), open2 = () => openFromAddress().catch((error) => setTrouble(error.message));
  useTitle(t2("screen.title", { yourTurn: !1, game: t2("boards.editor.title") })), y2(() => {
    open2();
  }, []);
  let editor = openEditor.value, sets = /* @__PURE__ */ a4(Button, { look: "quiet", icon: "menu", onPress: openSetsDialog, children: t2("boards.editor.sets") });
  return /* @__PURE__ */ a4(Frame, { tools: sets, children: editor ? /* @__PURE__ */ a4(Editing, { editor }, editor.key) : /* @__PURE__ */ a4(Narrow, { children: [
    /* @__PURE__ */ a4("p", { role: "status", children: trouble || t2("boards.editor.opening") }),
    trouble && /* @__PURE__ */ a4(Button, { onPress: open2, children: t2("editor.kept.again") }),
    trouble && /* @__PURE__ */ a4(Button, { onPress: openBegun, children: t2("boards.editor.new") })
  ] }) });
}
function Editing({ editor }) {
  let { set, draft, checker } = editor;
  return y2(() => checker.examine(set), [editor, set]), y2(() => listen(["storage"], draft.catchUp), [editor]), /* @__PURE__ */ a4("main", { class: "boards-page", tabIndex: -1, children: [
    /* @__PURE__ */ a4("h2", { class: "unseen", children: t2("boards.editor.title") }),
    /* @__PURE__ */ a4(BoardTabs, { editor }),
    /* @__PURE__ */ a4("div", { class: "boards-page-drawing", children: [
      /* @__PURE__ */ a4(DrawingBoard, { editor }),
      /* @__PURE__ */ a4(DrawingTools, { editor }),
      /* @__PURE__ */ a4(Advice, { editor })
    ] }),
    /* @__PURE__ */ a4("div", { class: "boards-page-side stack", children: [
      /* @__PURE__ */ a4(FillButtons, { editor }),
      /* @__PURE__ */ a4(Readiness, { editor }),
      /* @__PURE__ */ a4(Keeping, { editor }),
      /* @__PURE__ */ a4(Report, { editor }),
      /* @__PURE__ */ a4(BoardDetails, { editor }),
      /* @__PURE__ */ a4(KeysHelp, {})
    ] })
  ] });
}
function Keeping({ editor }) {
  var _a4;
  let { draft, checker, set } = editor, naming = useTyping((name, goesOn2) => draft.change((named) => ({ ...named, name }), goesOn2)), kept2 = isKept(editor), keepIt = async () => {
    var _a5;
    await keep(editor), toast(t2("boards.editor.kept-note", { ready: !!((_a5 = keptAs(editor)) != null && _a5.players.length) }));
  }, play = async () => {
    kept2 || await keep(editor), await hostTable("enigma", { type: "configure", options: { rows: set.rows, boards: set } });
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "set-name", children: [
      /* @__PURE__ */ a4(
        "input",
        {
          type: "text",
          dir: "auto",
          maxLength: LONGEST_NAME2,
          "aria-label": t2("boards.editor.set-name"),
          placeholder: t2("boards.editor.set-name"),
          value: draft.value.name,
          ...naming
        }
      ),
      /* @__PURE__ */ a4(Button, { icon: kept2 ? "check" : void 0, onPress: keepIt, children: kept2 ? t2("boards.editor.kept") : t2("editor.kept.keep") })
    ] }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { look: "primary", icon: "play", disabled: !((_a4 = checker.findings) != null && _a4.players.length), onPress: play, children: t2("boards.editor.play") }),
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => exportFile(draft.value), children: t2("editor.text.save") })
    ] })
  ] });
}

// client/src/games/minotaur/own-page.ts
function useMinotaurPage(title) {
  let hidden = disguised.value;
  d2(() => {
    showsMinotaur.value = !0, document.title = hidden ? t2("screen.disguised-title", { yourTurn: !1 }) : t2("screen.title", { yourTurn: !1, game: title });
  }, [title, hidden]);
}

// client/src/ui/controls/copy.tsx
function Copyable({ label, text, verb }) {
  let field = _2(null), rows = text.split(`
`).length, copy = async () => {
    var _a4, _b;
    (_a4 = field.current) == null || _a4.select();
    let written = await ((_b = navigator.clipboard) == null ? void 0 : _b.writeText(text).then(
      () => !0,
      () => !1
    ));
    toast(written || document.execCommand("copy") ? t2("ui.copied") : t2("ui.copy-by-hand"));
  };
  return /* @__PURE__ */ a4("div", { class: "entry", children: [
    rows > 1 ? /* @__PURE__ */ a4("textarea", { ref: field, "aria-label": label, readOnly: !0, value: text, dir: "auto", rows }) : /* @__PURE__ */ a4("input", { ref: field, "aria-label": label, readOnly: !0, value: text, dir: "ltr" }),
    /* @__PURE__ */ a4(Button, { icon: "copy", onPress: copy, children: verb })
  ] });
}

// client/src/pages/table/invite/addresses.ts
var ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname), MS_BETWEEN_LOOKS = 3e3, network = y3(null), addresses = p3(() => {
  let { public: anywhere, links = [] } = network.value ?? {};
  return anywhere ? [anywhere, ...links] : links;
}), chosen = y3(0), nextLook;
async function askNetwork(path = "network", change2) {
  var _a4;
  try {
    network.value = await api(path, change2), change2 && (chosen.value = 0);
  } finally {
    clearTimeout(nextLook), (_a4 = network.value) != null && _a4.tunnel && (nextLook = window.setTimeout(look, MS_BETWEEN_LOOKS));
  }
}
var look = () => askNetwork().catch(() => null);
function useShareable(page) {
  y2(() => {
    look();
  }, []);
  let address = addresses.value[chosen.value] ?? addresses.value[0];
  return { link: new URL(page, address ?? location.href).href, reachable: !ONLY_HERE || !!address };
}

// client/src/pages/table/invite/network-buttons.tsx
function NetworkButtons() {
  var _a4;
  if (!((_a4 = network.value) != null && _a4.at_this_machine)) return null;
  let { links, tunnel } = network.value;
  return /* @__PURE__ */ a4($, { children: [
    links.length === 0 && !network.value.public && /* @__PURE__ */ a4(Button, { onPress: () => askNetwork("network", {}), children: t2("invite.let-phones-in") }),
    tunnel === "lost" && /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: t2("tunnel.lost") }),
    tunnel === "opening" ? /* @__PURE__ */ a4("p", { role: "status", children: t2("tunnel.opening") }) : /* @__PURE__ */ a4(Button, { look: "quiet", onPress: tunnel === "open" ? offerToClose : offerToOpen, children: t2(tunnel === "open" ? "tunnel.close" : "tunnel.offer") })
  ] });
}
var share = (open2) => askNetwork("network/share", { open: open2 }), offerToClose = () => confirmFirst(t2("tunnel.close"), t2("tunnel.close-warning"), () => share(!1)), offerToOpen = () => openDialog(t2("tunnel.offer"), () => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("p", { children: t2("tunnel.anyone") }),
  /* @__PURE__ */ a4("p", { class: "note", children: t2("tunnel.terms") }),
  /* @__PURE__ */ a4(Button, { look: "primary", onPress: () => share(!0).then(closeAllDialogs), children: t2("tunnel.open") })
] }));

// client/src/pages/table/invite/invite.tsx
function QrCode({ page }) {
  let { link, reachable } = useShareable(page);
  return /* @__PURE__ */ a4(
    "img",
    {
      class: `qr ${reachable ? "" : "shut"}`,
      src: `api/qr?link=${encodeURIComponent(link)}`,
      alt: t2("invite.qr")
    }
  );
}
function Invite({ page, code: code4 }) {
  var _a4;
  let { link, reachable } = useShareable(page), links = addresses.value, atHome = (_a4 = network.value) == null ? void 0 : _a4.links.some((each) => link.startsWith(each));
  return /* @__PURE__ */ a4("div", { class: "invite", children: [
    /* @__PURE__ */ a4(QrCode, { page }),
    /* @__PURE__ */ a4("div", { children: [
      code4 && /* @__PURE__ */ a4("p", { class: `table-code ${code4.length > 6 ? "long" : ""}`, children: code4 }),
      /* @__PURE__ */ a4("p", { class: reachable ? "note" : "warning", children: reachable ? t2("invite.how", { hasCode: !!code4 }) : t2("invite.only-here") })
    ] }),
    /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4(NetworkButtons, {}),
      /* @__PURE__ */ a4(Copyable, { label: t2("invite.link"), text: link, verb: t2("invite.copy") }),
      atHome && /* @__PURE__ */ a4("p", { class: "note", children: t2("invite.same-network") }),
      links.length > 1 && /* @__PURE__ */ a4(
        Select,
        {
          label: t2("invite.address"),
          choices: [...links.entries()],
          value: chosen.value,
          onChange: (index) => {
            chosen.value = index;
          }
        }
      )
    ] })
  ] });
}

// client/src/pages/challenge/attempts.tsx
var ICONS = { "knocked-out": "cross", live: "play", left: "pause", resigned: "flag" };
function stateOf({ result, open: open2, live }) {
  return result !== "abandoned" ? result : live ? "live" : open2 ? "left" : "resigned";
}
var outcomeOf = (attempt2) => t2(`challenge.outcome.${stateOf(attempt2)}`, { turns: attempt2.turns });
function Attempts({ board, trouble, onChanged }) {
  let { id, par, yours } = board, attempts = board.attempts.filter(({ removed }) => !removed), remove2 = async ({ table, name }) => {
    let set = (removed) => api(`challenges/${id}/remove`, { table, removed }).then(onChanged);
    await set(!0), toast(t2("challenge.removed", { name }), () => set(!1));
  }, times = attempts.filter(({ result }) => result === "finished").map(({ turns }) => turns), longest = Math.max(par ?? 1, ...times), rows = attempts.map((attempt2, index) => /* @__PURE__ */ a4(
    Row,
    {
      attempt: attempt2,
      place: times.indexOf(attempt2.turns) + 1,
      longest,
      onRemove: yours ? () => remove2(attempt2) : void 0
    },
    attempt2.table ?? index
  ));
  return par && rows.splice(
    times.filter((turns) => turns <= par).length,
    0,
    /* @__PURE__ */ a4("li", { class: "par", children: [
      /* @__PURE__ */ a4("span", { class: "attempt-place", children: /* @__PURE__ */ a4(Icon, { name: "bot" }) }),
      /* @__PURE__ */ a4("b", { children: t2("challenge.par") }),
      /* @__PURE__ */ a4("span", { class: "attempt-turns", children: t2("challenge.outcome.finished", { turns: par }) }),
      /* @__PURE__ */ a4(Length, { share: par / longest })
    ] }, "par")
  ), /* @__PURE__ */ a4("section", { class: "stack", children: [
    /* @__PURE__ */ a4("h2", { children: t2("challenge.board") }),
    trouble && /* @__PURE__ */ a4("p", { class: "warning", role: "status", children: trouble }),
    attempts.length < board.attempts.length && /* @__PURE__ */ a4("p", { class: "warning", children: t2("challenge.you-were-removed") }),
    /* @__PURE__ */ a4("ol", { class: "attempts bare-list", children: rows }),
    attempts.length === 0 && /* @__PURE__ */ a4("div", { class: "no-attempts", children: [
      /* @__PURE__ */ a4(Figure, { name: "treasure" }),
      /* @__PURE__ */ a4("p", { children: t2("challenge.nobody") })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("challenge.trust") })
  ] });
}
function Row({ attempt: attempt2, place, longest, onRemove }) {
  let { name, yours, table, turns } = attempt2, state = stateOf(attempt2), finished = state === "finished";
  return /* @__PURE__ */ a4("li", { class: `${state} ${finished && place === 1 ? "best" : ""}`, "aria-current": yours || void 0, children: [
    /* @__PURE__ */ a4("span", { class: "attempt-place", children: finished ? number(place) : /* @__PURE__ */ a4(Icon, { name: ICONS[state] }) }),
    /* @__PURE__ */ a4("b", { class: "one-line", children: /* @__PURE__ */ a4("bdi", { children: name }) }),
    /* @__PURE__ */ a4("span", { class: finished ? "attempt-turns" : "attempt-state", children: outcomeOf(attempt2) }),
    finished && /* @__PURE__ */ a4(Length, { share: turns / longest }),
    table && /* @__PURE__ */ a4(LinkButton, { look: "quiet", icon: "eye", href: table, label: t2("challenge.watch", { name }) }),
    onRemove && /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "trash",
        class: "attempt-remove",
        label: t2("challenge.remove", { name }),
        onPress: onRemove
      }
    )
  ] });
}
var Length = ({ share: share2 }) => /* @__PURE__ */ a4("span", { class: "attempt-thread", children: /* @__PURE__ */ a4("i", { style: { width: `${100 * share2}%` } }) });

// client/src/pages/challenge/manage.tsx
var LONGEST_TITLE = 60;
function Manage({ challenge: { id, title, closed }, onChanged }) {
  let edit = async (changes, done) => {
    await onChanged(await api(`challenges/${id}/edit`, changes)), toast(done);
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("make.challenge.title"),
        verb: t2("packs.rename"),
        initial: title,
        input: { maxLength: LONGEST_TITLE },
        onSubmit: (title2) => edit({ title: title2 }, t2("make.challenge.renamed"))
      }
    ),
    /* @__PURE__ */ a4(
      Button,
      {
        icon: closed ? "play" : "lock",
        onPress: () => edit({ closed: !closed }, closed ? t2("make.challenge.reopened") : t2("challenge.closed")),
        children: closed ? t2("make.challenge.reopen") : t2("make.challenge.close")
      }
    ),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("make.challenge.close-how") })
  ] });
}

// client/src/pages/challenge/challenge-page.tsx
var REFRESH_MS = 4e3;
function ChallengePage() {
  let { board, trouble, setBoard } = useScoreboard();
  if (useMinotaurPage(board ? titleOf(board) : t2("games.minotaur.name")), !board)
    return /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4(Narrow, { children: [
      /* @__PURE__ */ a4("p", { class: "lead", children: trouble || t2("challenge.loading") }),
      trouble && /* @__PURE__ */ a4(LinkButton, { href: "./", children: t2("ui.back-home") })
    ] }) });
  let own = board.attempts.find((attempt2) => attempt2.yours);
  return /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4("main", { class: "challenge page-column two-columns", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4(WayIn, { board, own }),
      own && !own.open && /* @__PURE__ */ a4(OwnResult, { board, own }),
      !board.designer && /* @__PURE__ */ a4(LinkButton, { href: "daily", children: t2("daily.to-today") }),
      board.yours && /* @__PURE__ */ a4("section", { class: "panel stack", children: [
        /* @__PURE__ */ a4("h2", { children: t2("challenge.invite") }),
        /* @__PURE__ */ a4("p", { class: "note", children: t2("challenge.link-is-safe") }),
        /* @__PURE__ */ a4(Invite, { page: pageOf(board) })
      ] }),
      board.yours && /* @__PURE__ */ a4("section", { class: "panel stack", children: [
        /* @__PURE__ */ a4(LinkButton, { icon: "maze", href: `make?runs=${board.id}`, children: t2("make.traffic.see") }),
        /* @__PURE__ */ a4(Manage, { challenge: board, onChanged: setBoard })
      ] })
    ] }),
    /* @__PURE__ */ a4(Attempts, { board, trouble, onChanged: setBoard })
  ] }) });
}
function useScoreboard() {
  let [board, setBoard] = s2(null), [trouble, setTrouble] = s2("");
  return y2(() => {
    let id = new URLSearchParams(location.search).get("id") || "daily", asking = !1, refresh2 = async () => {
      if (!asking) {
        asking = !0;
        try {
          let found2 = await api(`challenges/${encodeURIComponent(id)}`);
          id = found2.id, setBoard(found2), setTrouble("");
        } catch (error) {
          setTrouble(error.message);
        }
        asking = !1;
      }
    };
    onReturn(refresh2), setInterval(() => document.hidden || refresh2(), REFRESH_MS), refresh2();
  }, []), { board, trouble, setBoard };
}
var pageOf = ({ id }) => `challenge?id=${id}`, titleOf = ({ title, designer }) => title || (designer ? t2("challenge.by", { designer }) : t2("challenge.daily")), dayOf = ({ id }) => new Date(id.replace("daily-", "")).toLocaleDateString(LANGUAGE, { dateStyle: "long", timeZone: "UTC" });
function WayIn({ board, own }) {
  var _a4;
  let { id, title, designer, closed, yours, width, height, par } = board, run2 = async (name) => {
    let table = await api(`challenges/${id}`, { name });
    return store("name", name), await goTo(table.code), !0;
  }, verb = own != null && own.open ? t2("challenge.resume") : own || yours ? t2("challenge.again") : t2("challenge.run");
  return /* @__PURE__ */ a4("section", { class: "challenge-poster", children: [
    /* @__PURE__ */ a4("div", { class: "challenge-face", children: [
      /* @__PURE__ */ a4(Meander, {}),
      /* @__PURE__ */ a4("div", { class: "challenge-words", children: [
        /* @__PURE__ */ a4("b", { children: designer ? title ? t2("challenge.by", { designer }) : t2("challenge.a-challenge") : dayOf(board) }),
        /* @__PURE__ */ a4("h2", { class: (((_a4 = title || designer) == null ? void 0 : _a4.length) ?? 0) > 10 ? "long" : "", children: /* @__PURE__ */ a4("bdi", { children: titleOf(board) }) }),
        /* @__PURE__ */ a4("p", { children: t2("challenge.pitch", { width, height }) }),
        board.glint && /* @__PURE__ */ a4("b", { children: t2("challenge.glint") }),
        par && /* @__PURE__ */ a4("b", { children: t2("challenge.bot-takes", { par }) })
      ] }),
      /* @__PURE__ */ a4(Figure, { name: "minotaur" })
    ] }),
    /* @__PURE__ */ a4("div", { class: "challenge-foot", children: [
      closed && /* @__PURE__ */ a4("p", { class: "challenge-closed", children: t2("challenge.closed") }),
      (!closed || yours || (own == null ? void 0 : own.open)) && /* @__PURE__ */ a4(NameForm, { verb, onName: run2, autofocus: !1 })
    ] })
  ] });
}
function OwnResult({ board, own }) {
  let { link } = useShareable(pageOf(board)), { par, designer } = board, { turns, knockbacks } = own, finished = own.result === "finished", maze = designer ? titleOf(board) : t2("challenge.daily-of", { day: dayOf(board) }), text = t2("challenge.share", { maze, outcome: outcomeOf(own), par: par ?? 0, knockbacks, link }), against = par && (turns > par ? "over" : turns < par ? "under" : "level");
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("div", { class: "own-result", children: [
      /* @__PURE__ */ a4(Figure, { name: finished ? "treasure" : own.result === "knocked-out" ? "minotaur-token" : "clew" }),
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("h2", { children: finished ? t2("challenge.you-finished", { turns }) : outcomeOf(own) }),
        finished && against && /* @__PURE__ */ a4("p", { children: t2("challenge.against-par", { against, by: Math.abs(turns - par) }) })
      ] })
    ] }),
    /* @__PURE__ */ a4(Copyable, { label: t2("challenge.result"), text, verb: t2("challenge.copy-result") })
  ] });
}

// client/src/games/minotaur/sheet/geometry.ts
var DIRECTIONS = ["N", "E", "S", "W"], ARROW_KEYS = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W"
}, HEADINGS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
var rowName2 = (row) => (row < 26 ? "" : "A") + String.fromCharCode(65 + row % 26), squareAt2 = (row, column) => rowName2(row) + (column + 1);
function locate(square) {
  let letters = square.replace(/\d/g, "");
  return [letters.charCodeAt(letters.length - 1) - 65 + 26 * (letters.length - 1), Number(square.slice(letters.length)) - 1];
}
function beside(square, direction) {
  let [row, column] = locate(square), [right, down] = HEADINGS[direction];
  return squareAt2(row - down, column + right);
}
function centre2(square, rows) {
  let [row, column] = locate(square);
  return [(column + 0.5) * 10, (rows - row - 0.5) * 10];
}
function squareUnder([x4, y5], { width, height }) {
  let [row, column] = [height - 1 - Math.floor(y5 / 10), Math.floor(x4 / 10)];
  return row >= 0 && row < height && column >= 0 && column < width ? squareAt2(row, column) : null;
}
function sidePath(square, direction, rows) {
  let [x4, y5] = centre2(square, rows).map((middle) => middle - 5), [right, down] = [direction === "E" ? 10 : 0, direction === "S" ? 10 : 0];
  return `M${x4 + right} ${y5 + down}${"NS".includes(direction) ? "h" : "v"}10`;
}
var squaresPath = (squares, rows) => squares.map((square) => `${sidePath(square, "N", rows)}v10h-10z`).join(""), linePath = (squares, rows) => squares.length > 0 ? `M${squares.map((square) => centre2(square, rows)).join("L")}h0` : "", wallsPath = (walls, rows) => walls.map(([one, other]) => sidePath(one, locate(one)[0] === locate(other)[0] ? "E" : "N", rows)).join(""), edgePath = ({ width, height }) => `M0 0h${width * 10}v${height * 10}H0z`;

// client/src/games/minotaur/editor/drawing/plans.ts
var blank = ({ width, height }) => ({
  width,
  height,
  walls: [],
  start: null,
  finish: null,
  minotaurs: []
}), isBlank = (plan) => !plan.start && !plan.finish && plan.walls.length + plan.minotaurs.length === 0, sameSize = (one, other) => one.width === other.width && one.height === other.height;
function wallAt({ width, height }, square, direction) {
  let [[row, column], [right, down]] = [locate(square), HEADINGS[direction]];
  if (row - down < 0 || column + right < 0 || row - down >= height || column + right >= width) return null;
  let other = beside(square, direction);
  return "NE".includes(direction) ? [square, other] : [other, square];
}
var sameWall = (one, other) => one[0] === other[0] && one[1] === other[1], hasWall = (plan, wall) => plan.walls.some((each) => sameWall(each, wall));
function withWall(plan, wall, drawn) {
  let others = plan.walls.filter((each) => !sameWall(each, wall));
  return { ...plan, walls: drawn ? [...others, wall] : others };
}
function figureOn(plan, square) {
  return plan.start === square ? "start" : plan.finish === square ? "finish" : plan.minotaurs.includes(square) ? "minotaur" : null;
}
function withFigure(plan, kind, square) {
  let there = figureOn(plan, square);
  if (there && there !== kind) return null;
  if (kind !== "minotaur") return there ? plan : { ...plan, [kind]: square };
  let others = plan.minotaurs.filter((each) => each !== square);
  return { ...plan, minotaurs: there ? others : [...others, square] };
}
function resized(plan, { width, height }) {
  let fits = (square) => !!square && locate(square)[0] < height && locate(square)[1] < width;
  return {
    width,
    height,
    walls: plan.walls.filter((wall) => wall.every(fits)),
    start: fits(plan.start) ? plan.start : null,
    finish: fits(plan.finish) ? plan.finish : null,
    minotaurs: plan.minotaurs.filter(fits)
  };
}
function withChanges(plan, before, after) {
  let minotaurs = merged(plan.minotaurs, before.minotaurs, after.minotaurs), placed = ["start", "finish"].filter((end) => after[end] !== before[end]), taken = [...placed.map((end) => after[end]), ...without(after.minotaurs, before.minotaurs)], [start2, finish] = ["start", "finish"].map(
    (end) => placed.includes(end) ? after[end] : taken.includes(plan[end]) ? null : plan[end]
  );
  return {
    ...plan,
    walls: merged(plan.walls, before.walls, after.walls),
    start: start2,
    finish,
    minotaurs: minotaurs.filter((square) => square !== start2 && square !== finish)
  };
}
function without(items, others) {
  let known = new Set(others.map(String));
  return items.filter((item) => !known.has(String(item)));
}
function merged(items, before, after) {
  let added = without(after, before);
  return [...without(items, [...without(before, after), ...added]), ...added];
}

// client/src/moments/audio.ts
var soundIsOn = p3(() => preferences.value.sound && theme.value !== "notebook"), musicIsOn = p3(() => preferences.value.music && theme.value !== "notebook"), context;
function wake() {
  !soundIsOn.peek() && !musicIsOn.peek() || (context ??= new AudioContext(), context.state !== "running" && context.resume());
}
for (let gesture of ["click", "change", "keydown", "touchend"]) addEventListener(gesture, wake);
function runningAudio() {
  var _a4;
  let fresh = !context;
  return wake(), (context == null ? void 0 : context.state) === "running" || fresh && ((_a4 = navigator.userActivation) != null && _a4.isActive) ? context : void 0;
}
var hertz = (pitch) => 440 * 2 ** (pitch / 12);
function pluck(audio, { at: at2, pitch, seconds = 0.5, volume = 0.16, to, wave = "triangle" }) {
  let start2 = audio.currentTime + at2, string = new OscillatorNode(audio, { type: wave, frequency: hertz(pitch) });
  to !== void 0 && string.frequency.setValueAtTime(hertz(pitch), start2).exponentialRampToValueAtTime(hertz(to), start2 + seconds);
  let body = new BiquadFilterNode(audio);
  body.frequency.setValueAtTime(8 * hertz(pitch), start2).exponentialRampToValueAtTime(2 * hertz(pitch), start2 + seconds), string.connect(body).connect(fading(audio, start2, seconds, volume)), string.start(start2), string.stop(start2 + seconds);
}
function rattle(audio, { at: at2, pitch, seconds = 0.05, volume = 0.5 }) {
  let start2 = audio.currentTime + at2, buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0
  );
  let noise = new AudioBufferSourceNode(audio, { buffer }), band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz(pitch), Q: 2 });
  noise.connect(band).connect(fading(audio, start2, seconds, volume)), noise.start(start2);
}
function fading(audio, start2, seconds, volume) {
  let level = new GainNode(audio, { gain: 0 });
  return level.gain.setValueAtTime(0, start2).linearRampToValueAtTime(volume, start2 + 5e-3), level.gain.exponentialRampToValueAtTime(1e-3, start2 + seconds), level.connect(audio.destination), level;
}

// client/src/moments/sound.ts
var run = (gap, pitches, more = {}) => pitches.map((pitch, index) => ({ at: index * gap, pitch, ...more })), SOUNDS = {
  join: [
    [
      { at: 0, pitch: -2, to: 10, seconds: 0.16 },
      { at: 0.14, pitch: 12 }
    ],
    []
  ],
  turn: [run(0.11, [5, 12]), []],
  roll: [[], [0, 0.09, 0.16, 0.26, 0.33, 0.37].map((at2, index) => ({ at: at2, pitch: 22 + 3 * (index % 3) }))],
  hop: [[{ at: 0, pitch: 7, to: 12, seconds: 0.07, volume: 0.1 }], []],
  step: [[], [{ at: 0, pitch: -5, seconds: 0.08 }]],
  bump: [[{ at: 0, pitch: -22, to: -30, seconds: 0.15, volume: 0.4 }], []],
  card: [run(0.09, [-7, -4, 0, 6], { seconds: 0.9 }), [{ at: 0, pitch: 34, seconds: 0.25, volume: 0.2 }]],
  right: [run(0.08, [5, 9, 12, 17]), []],
  wrong: [run(0.22, [-5, -11], { wave: "sawtooth", volume: 0.09 }), []],
  robbery: [
    [
      { at: 0, pitch: -12, to: 14, seconds: 0.5 },
      { at: 0.1, pitch: 14, to: -12, seconds: 0.5 }
    ],
    [{ at: 0.6, pitch: -14, seconds: 0.25, volume: 1 }]
  ],
  roar: [
    run(0.03, [-29, -28], { wave: "sawtooth", to: -36, seconds: 1, volume: 0.25 }),
    [{ at: 0, pitch: -18, seconds: 0.9, volume: 1 }]
  ],
  "knock-back": [
    run(0.1, [0, -4, -7, -12], { seconds: 0.25 }),
    [{ at: 0, pitch: -20, seconds: 0.3, volume: 1 }]
  ],
  treasure: [run(0.07, [5, 7, 12, 14, 17, 19, 24, 29], { seconds: 1.1, volume: 0.1 }), []],
  win: [
    [
      ...run(0.15, [-7, -7, 0, 5]),
      ...[5, 9, 12, 17].map((pitch) => ({ at: 0.7, pitch, seconds: 1.6, volume: 0.1 }))
    ],
    run(0.15, [-16, -16, -16, -16], { seconds: 0.14 })
  ]
};
function playSound(sound, after = 0) {
  let audio = soundIsOn.peek() && runningAudio();
  if (!audio) return;
  let [notes, noises] = SOUNDS[sound];
  for (let note of notes) pluck(audio, { ...note, at: note.at + after });
  for (let noise of noises) rattle(audio, { ...noise, at: noise.at + after });
}

// client/src/games/minotaur/editor/drawing/draft.ts
var isWhole2 = ({ width, height, walls, minotaurs }) => !!(width && height) && [walls, minotaurs].every(Array.isArray), Draft = class extends DraftHistory {
  constructor(key3, otherwise) {
    super(key3, otherwise, isWhole2);
  }
  get plan() {
    return this.value;
  }
};

// client/src/games/minotaur/editor/drawing/camera.ts
var FITS = 11, FEWEST_IN_SIGHT = 6, Camera = class {
  constructor(size) {
    this.size = size;
    this.longest = Math.max(size.width, size.height) * 10, this.shown = y3({ x: 0, y: 0, width: size.width * 10, height: size.height * 10 });
  }
  get needed() {
    return this.longest > FITS * 10;
  }
  get sight() {
    return this.shown.value;
  }
  get showsAll() {
    return this.span >= this.longest;
  }
  get span() {
    return Math.max(this.sight.width, this.sight.height);
  }
  /** `about` is the point that stays where it is. */
  zoomBy(factor, about) {
    if (!this.needed) return;
    let { x: x4, y: y5, width, height } = this.sight, [atX, atY] = about ?? [x4 + width / 2, y5 + height / 2], span = within(this.span / factor, FEWEST_IN_SIGHT * 10, this.longest), [across, down] = [this.size.width, this.size.height].map((side) => Math.min(side * 10, span));
    this.show(atX - (atX - x4) * across / width, atY - (atY - y5) * down / height, across, down);
  }
  panBy(right, down) {
    this.show(this.sight.x + right, this.sight.y + down);
  }
  /** Pans no further than it takes to keep a point well in sight. */
  follow([atX, atY]) {
    let { x: x4, y: y5, width, height } = this.sight, room = 1.5 * 10;
    this.show(within(x4, atX + room - width, atX - room), within(y5, atY + room - height, atY - room));
  }
  show(x4, y5, width = this.sight.width, height = this.sight.height) {
    let [right, bottom] = [this.size.width * 10 - width, this.size.height * 10 - height];
    this.shown.value = { x: within(x4, 0, right), y: within(y5, 0, bottom), width, height };
  }
}, within = (value, least, most) => Math.max(least, Math.min(most, value));

// client/src/games/minotaur/editor/drawing/pencil.ts
var Pencil = class {
  constructor(draft) {
    this.draft = draft;
    this.chosen = y3("wall");
    this.width = p3(() => this.draft.plan.width);
    this.height = p3(() => this.draft.plan.height);
    /** A sheet of a new size gets a new camera, and a new place for the keyboard. */
    this.sheet = p3(() => ({
      camera: new Camera({ width: this.width.value, height: this.height.value }),
      cursor: y3("A1")
    }));
  }
  get camera() {
    return this.sheet.value.camera;
  }
  /** The square that the keyboard is on. */
  get cursor() {
    return this.sheet.value.cursor.value;
  }
  set cursor(square) {
    this.sheet.value.cursor.value = square;
  }
  get tool() {
    return this.chosen.value === "move" && !this.camera.needed ? "wall" : this.chosen.value;
  }
  choose(tool) {
    this.chosen.value = tool;
  }
  setWall(wall, drawn, sameStroke = !1) {
    this.draft.change((plan) => withWall(plan, wall, drawn), sameStroke), playSound("step");
  }
  toggleWall(wall) {
    wall && this.setWall(wall, !hasWall(this.draft.plan, wall));
  }
  place(kind, square) {
    let there = figureOn(this.draft.plan, square), taken = there && there !== kind;
    taken ? toast(t2("editor.taken", { square, figure: there })) : this.draft.change((plan) => withFigure(plan, kind, square) ?? plan), playSound(taken ? "bump" : "hop");
  }
};

// client/src/games/minotaur/editor/maze-checker.ts
var UNPLAYABLE = ["no-start", "no-finish", "unreachable"], MazeChecker = class extends Checker {
  constructor(plan, rules) {
    super(plan);
    this.rules = rules;
  }
  get problems() {
    var _a4;
    return !this.offline && ((_a4 = this.lastCheck.value) == null ? void 0 : _a4.findings) || [];
  }
  get rating() {
    var _a4;
    return !this.offline && ((_a4 = this.lastMeasure.value) == null ? void 0 : _a4.figures) || null;
  }
  get legal() {
    return this.checked && this.problems.length === 0;
  }
  get playable() {
    return this.checked && this.canBePlayed(this.problems);
  }
  async check(plan) {
    return (await api("minotaur/check", { plan, house_rules: this.rules() })).problems;
  }
  measure(plan) {
    return api("minotaur/rate", { plan, house_rules: this.rules() });
  }
  canBePlayed(problems) {
    return !problems.some(({ code: code4 }) => UNPLAYABLE.includes(code4));
  }
};

// client/src/games/minotaur/editor/editor.ts
var Editor = class {
  constructor(setting) {
    this.setting = setting;
    /** What the server is doing to the draft. */
    this.working = y3(null);
    this.glint = y3(!1);
    this.chooseGlint = (glint) => {
      this.glint.value = glint, store(`${this.setting.key}:glint`, glint || null);
    };
    /** Has Clew draw a maze, by default as hard as the last. */
    this.generate = (level = this.level) => {
      let { width, height } = this.draft.plan;
      return this.level = level, this.askFor("generate", { width, height, level });
    };
    this.fix = () => this.askFor("fix", { plan: this.draft.plan });
    this.level = setting.level ?? "medium", this.draft = new Draft(setting.key, setting.initial), this.pencil = new Pencil(this.draft), this.checker = new MazeChecker(
      () => this.draft.plan,
      () => this.rules
    ), setting.rules || (this.glint.value = stored(`${setting.key}:glint`, !1));
  }
  get rules() {
    return this.setting.rules ?? { glint: this.glint.value };
  }
  /** Puts a whole maze on the sheet. At a table, the table's rules say whether it has the glint. */
  load({ plan, glint }) {
    let { width, height } = this.draft.plan;
    if (!this.setting.anySize && !sameSize(plan, this.draft.plan))
      throw new Refusal(t2("editor.wrong-size", { across: plan.width, down: plan.height, width, height }));
    this.draft.change(() => plan), this.setting.rules || this.chooseGlint(glint);
  }
  /** Whatever is drawn while the server works is drawn on its answer too. */
  async askFor(work, details) {
    if (this.working.value) return;
    let before = this.draft.plan;
    this.working.value = work;
    try {
      let order = { ...details, house_rules: this.rules }, { plan } = await api(`minotaur/${work}`, order);
      this.draft.change((now) => sameSize(now, before) ? withChanges(plan, before, now) : now), playSound("right");
    } finally {
      this.working.value = null;
    }
  }
};

// client/src/games/minotaur/sheet/marks.tsx
function Dots({ size: { width, height } }) {
  let rows = Array.from({ length: height + 1 }, (_5, row) => `M0 ${row * 10}h${width * 10 + 0.01}`);
  return /* @__PURE__ */ a4("path", { class: "sheet-dots", d: rows.join("") });
}
var Walls = ({ d: d4 }) => /* @__PURE__ */ a4("g", { class: "sheet-walls", children: [
  /* @__PURE__ */ a4("path", { class: "wall-foot", d: d4 }),
  /* @__PURE__ */ a4("path", { class: "wall-top", d: d4 })
] });
function Thread({
  squares,
  rows,
  colour,
  class: more = "",
  shift = 0
}) {
  let d4 = linePath(squares, rows);
  return /* @__PURE__ */ a4(
    "g",
    {
      class: `sheet-thread ${more}`,
      transform: `translate(${shift} ${shift})`,
      style: { "--line-colour": colour },
      children: [
        /* @__PURE__ */ a4("path", { class: "thread-edge", d: d4 }),
        /* @__PURE__ */ a4("path", { class: "thread-core", d: d4 })
      ]
    }
  );
}
var FIGURES = {
  start: ["clew", 6],
  treasure: ["treasure", 7.4],
  minotaur: ["minotaur-token", 9]
};
function Mark({ kind, square, rows, class: more = "" }) {
  let [figure, size] = FIGURES[kind];
  return /* @__PURE__ */ a4("g", { class: `sheet-mark mark-${kind} ${more}`, transform: `translate(${centre2(square, rows)})`, children: [
    kind === "treasure" && /* @__PURE__ */ a4("circle", { r: "4.3" }),
    /* @__PURE__ */ a4("use", { class: "figure", href: `#figure-${figure}`, x: -size / 2, y: -size / 2, width: size, height: size })
  ] });
}
function Piece({ square, rows, creature, class: more = "" }) {
  let [x4, y5] = centre2(square, rows);
  return /* @__PURE__ */ a4("g", { class: `sheet-piece ${more}`, style: { transform: `translate(${x4}px,${y5}px)` }, children: /* @__PURE__ */ a4("g", { class: "piece-hop", children: /* @__PURE__ */ a4(CreaturePiece, { name: creature, size: 8 }) }, square) });
}

// client/src/games/minotaur/sheet/sheet.tsx
var BLEED = 1.8;
function Sheet({
  size,
  labels,
  sight,
  label,
  class: more = "",
  svg,
  children
}) {
  let { x: x4, y: y5, width, height } = sight ?? {
    x: 0,
    y: 0,
    width: size.width * 10,
    height: size.height * 10
  }, type = Math.min(6.5, Math.max(width, height) / 27), rim = BLEED + type / 3, gutter = labels ? BLEED + type * (size.height > 26 ? 1.7 : 1.35) : rim, frame = { x: -gutter, y: -rim, width: width + gutter + rim, height: height + gutter + rim }, [rows, columns] = A2(() => labelsOf(size), [size.width, size.height]);
  return /* @__PURE__ */ a4(
    "svg",
    {
      class: `sheet ${more}`,
      viewBox: Object.values(frame).join(" "),
      ...label ? { role: "img", "aria-label": label } : { "aria-hidden": !0 },
      ...svg,
      children: [
        /* @__PURE__ */ a4("rect", { class: "sheet-frame", ...frame, rx: type }),
        /* @__PURE__ */ a4(Window, { box: [-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED], from: [x4, y5], class: "sheet-world", children }),
        labels && /* @__PURE__ */ a4("g", { class: "sheet-labels", "font-size": type, children: [
          /* @__PURE__ */ a4(Window, { box: [-gutter, 0, gutter, height], from: [(gutter + BLEED) / 2, y5], children: rows }),
          /* @__PURE__ */ a4(Window, { box: [0, height, width, gutter], from: [x4, -height - (gutter + BLEED) / 2], children: columns })
        ] })
      ]
    }
  );
}
var Window = ({ box, from, class: more = "", children }) => /* @__PURE__ */ a4("svg", { x: box[0], y: box[1], width: box[2], height: box[3], viewBox: box.join(" "), "aria-hidden": "true", children: /* @__PURE__ */ a4("g", { class: `sheet-pan ${more}`, style: { transform: `translate(${-from[0]}px,${-from[1]}px)` }, children }) }), labelsOf = ({ width, height }) => [
  Array.from({ length: height }, (_5, row) => /* @__PURE__ */ a4("text", { y: (height - row - 0.5) * 10, dy: "0.35em", children: rowName2(row) }, row)),
  Array.from({ length: width }, (_5, column) => /* @__PURE__ */ a4("text", { x: (column + 0.5) * 10, dy: "0.35em", children: column + 1 }, column))
];

// client/src/games/minotaur/sheet/maze-picture.tsx
function MazePicture(props) {
  let {
    plan,
    dots,
    threads = [],
    pieces = [],
    passed = [],
    under,
    children,
    class: more = "",
    ...sheet
  } = props, rows = plan.height, floor = A2(() => /* @__PURE__ */ a4(Floor, { size: plan }), [plan.width, rows]), walls = A2(() => /* @__PURE__ */ a4(Walls, { d: edgePath(plan) + wallsPath(plan.walls, rows) }), [plan]);
  return /* @__PURE__ */ a4(Sheet, { size: plan, class: `lit ${dots ? "dotted" : ""} ${more}`, ...sheet, children: [
    floor,
    under,
    walls,
    threads.map((thread, index) => /* @__PURE__ */ a4(Thread, { rows, ...thread }, index)),
    plan.start && /* @__PURE__ */ a4(Mark, { kind: "start", square: plan.start, rows }),
    plan.finish && /* @__PURE__ */ a4(Mark, { kind: "treasure", square: plan.finish, rows }),
    plan.minotaurs.map((square) => /* @__PURE__ */ a4(
      Mark,
      {
        kind: "minotaur",
        square,
        rows,
        class: passed.includes(square) ? "passed" : ""
      },
      square
    )),
    pieces.map((piece) => /* @__PURE__ */ a4(Piece, { rows, ...piece }, piece.creature)),
    children
  ] });
}
function Floor({ size }) {
  let rows = Array.from(
    { length: size.height },
    (_5, row) => `M${row % 2 * 10} ${(row + 0.5) * 10}H${size.width * 10}`
  );
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("path", { class: "sheet-floor", d: edgePath(size) }),
    /* @__PURE__ */ a4("path", { class: "sheet-flags", d: rows.join("") }),
    /* @__PURE__ */ a4(Dots, { size })
  ] });
}

// client/src/games/minotaur/editor/drawing/fingers.ts
var SNAP = 0.42, ON_A_DOT = 0.2, Fingers = class {
  constructor(pencil) {
    this.pencil = pencil;
    this.stroke = y3(null);
    /** Where on the screen each finger last was. */
    this.down = /* @__PURE__ */ new Map();
    this.press = (event) => {
      var _a4;
      if (event.button > 1) return;
      event.currentTarget.setPointerCapture(event.pointerId), this.down.set(event.pointerId, [event.clientX, event.clientY]), ((_a4 = this.stroke.value) == null ? void 0 : _a4.draws) !== void 0 && this.pencil.draft.retract();
      let moving = this.pencil.tool === "move" || event.button === 1 || this.down.size > 1, at2 = this.inSquares(event);
      this.stroke.value = moving ? null : { dot: this.dotNear(at2), at: at2 };
    };
    this.drag = (event) => {
      let stroke = this.stroke.value;
      stroke ? this.pencil.tool === "wall" && (this.stroke.value = this.drawTo(stroke, this.inSquares(event))) : this.moveSheet(event);
    };
    /** A press that drew nothing is a tap: on the nearest wall, or on a square. */
    this.lift = (event) => {
      let { pencil } = this, stroke = this.stroke.value;
      if (this.down.delete(event.pointerId), this.stroke.value = null, !stroke || stroke.draws !== void 0 || event.type === "pointercancel") return;
      let [x4, y5] = this.inSquares(event), square = squareUnder([x4 * 10, y5 * 10], pencil.draft.plan);
      !square || pencil.tool === "move" || (pencil.tool !== "wall" ? pencil.place(pencil.tool, square) : apart2([x4, y5], stroke.dot) > ON_A_DOT && pencil.toggleWall(this.wallNear([x4, y5])));
    };
    this.wheel = (event) => {
      if (!this.pencil.camera.needed) return;
      event.preventDefault();
      let [x4, y5] = this.inSquares(event);
      this.pencil.camera.zoomBy(1.002 ** -event.deltaY, [x4 * 10, y5 * 10]);
    };
  }
  drawTo({ dot, draws }, at2) {
    let [x4, y5] = this.dotNear(at2);
    for (; apart2(at2, [x4, y5]) <= SNAP && apart2(dot, [x4, y5]) > 0; ) {
      let [fromX, fromY] = dot;
      dot = Math.abs(x4 - fromX) >= Math.abs(y5 - fromY) ? [fromX + Math.sign(x4 - fromX), fromY] : [fromX, fromY + Math.sign(y5 - fromY)];
      let wall = this.wallNear([(fromX + dot[0]) / 2, (fromY + dot[1]) / 2]);
      if (!wall) continue;
      let sameStroke = draws !== void 0;
      draws ??= !hasWall(this.pencil.draft.plan, wall), this.pencil.setWall(wall, draws, sameStroke);
    }
    return { dot, at: at2, draws };
  }
  /** One finger pans, and two pinch as well. */
  moveSheet(event) {
    var _a4;
    let from = this.down.get(event.pointerId);
    if (!from) return;
    let { camera } = this.pencil, to = [event.clientX, event.clientY], other = (_a4 = [...this.down].find(([id]) => id !== event.pointerId)) == null ? void 0 : _a4[1];
    this.down.set(event.pointerId, to);
    let pixels = toScreen(event).a * this.down.size;
    if (camera.panBy((from[0] - to[0]) / pixels, (from[1] - to[1]) / pixels), !other) return;
    let [x4, y5] = this.inSquares(event, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    camera.zoomBy(apart2(to, other) / (apart2(from, other) || 1), [x4 * 10, y5 * 10]);
  }
  inSquares(event, onScreen = [event.clientX, event.clientY]) {
    let { x: x4, y: y5 } = new DOMPoint(...onScreen).matrixTransform(toScreen(event).inverse()), { sight } = this.pencil.camera;
    return [(x4 + sight.x) / 10, (y5 + sight.y) / 10];
  }
  dotNear([x4, y5]) {
    let { width, height } = this.pencil.draft.plan;
    return [within(Math.round(x4), 0, width), within(Math.round(y5), 0, height)];
  }
  wallNear([x4, y5]) {
    let { plan } = this.pencil.draft, [column, fromTop] = [
      within(Math.floor(x4), 0, plan.width - 1),
      within(Math.floor(y5), 0, plan.height - 1)
    ], [right, down] = [x4 - column - 0.5, y5 - fromTop - 0.5], side = Math.abs(right) > Math.abs(down) ? right > 0 ? "E" : "W" : down > 0 ? "S" : "N";
    return wallAt(plan, squareAt2(plan.height - 1 - fromTop, column), side);
  }
}, apart2 = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]), toScreen = ({ currentTarget }) => {
  var _a4;
  return (_a4 = currentTarget.querySelector("svg")) == null ? void 0 : _a4.getScreenCTM();
};

// client/src/games/minotaur/editor/drawing/keys.ts
var FIGURE_KEYS = { s: "start", t: "finish", m: "minotaur" }, SIDES = { N: "north", E: "east", S: "south", W: "west" };
function drawByKey2(pencil, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return !1;
  let { cursor, tool } = pencil, direction = ARROW_KEYS[event.key], chosen2 = [" ", "Enter"].includes(event.key) && tool !== "wall" && tool !== "move" && tool, figure = FIGURE_KEYS[event.key.toLowerCase()] ?? chosen2;
  if (direction) {
    let wall = wallAt(pencil.draft.plan, cursor, direction);
    event.shiftKey ? pencil.toggleWall(wall) : pencil.cursor = (wall == null ? void 0 : wall.find((square) => square !== cursor)) ?? cursor;
  } else if (figure) pencil.place(figure, cursor);
  else return !1;
  return pencil.camera.follow(centre2(pencil.cursor, pencil.draft.plan.height)), !0;
}
function cursorInWords2({ cursor, draft: { plan } }) {
  let sides = DIRECTIONS.filter((side) => {
    let wall = wallAt(plan, cursor, side);
    return !wall || hasWall(plan, wall);
  }).map((side) => t2(`editor.side.${SIDES[side]}`)), figure = figureOn(plan, cursor) ?? "none";
  return t2("editor.cursor", { square: cursor, walls: sides.length, sides, figure });
}

// client/src/games/minotaur/editor/drawing/drawing-sheet.tsx
function DrawingSheet({ pencil, next, under, children }) {
  let { draft } = pencil, fingers = A2(() => new Fingers(pencil), [pencil]), [spoken, speak] = s2(""), [byKeyboard, setByKeyboard] = s2(!1), onKey = (event) => {
    drawByKey2(pencil, event) && (event.preventDefault(), event.stopPropagation(), speak(cursorInWords2(pencil)));
  };
  return y2(() => listen(["keydown"], (event) => {
    setByKeyboard(!0), undoByKey(draft, event) && (event.preventDefault(), speak(cursorInWords2(pencil)));
  }, !0), [pencil]), y2(() => (draft.catchUp(), listen(["storage", "pageshow"], draft.catchUp)), [pencil]), /* @__PURE__ */ a4(
    "div",
    {
      class: `drawing-sheet with-${pencil.tool}`,
      role: "application",
      tabIndex: 0,
      "aria-label": t2("editor.sheet"),
      "data-next": next || void 0,
      onPointerDown: (event) => {
        setByKeyboard(!1), fingers.press(event);
      },
      onPointerMove: fingers.drag,
      onPointerUp: fingers.lift,
      onPointerCancel: fingers.lift,
      onWheel: fingers.wheel,
      onKeyDown: onKey,
      children: [
        /* @__PURE__ */ a4(MazePicture, { plan: draft.plan, dots: !0, labels: !0, sight: pencil.camera.sight, under, children: [
          children,
          byKeyboard && /* @__PURE__ */ a4("path", { class: "cursor", d: squaresPath([pencil.cursor], draft.plan.height) }),
          pencil.tool === "wall" && /* @__PURE__ */ a4(Nib, { fingers })
        ] }),
        /* @__PURE__ */ a4("span", { class: "unseen", "aria-live": "polite", children: spoken })
      ]
    }
  );
}
function Nib({ fingers }) {
  let stroke = fingers.stroke.value;
  if (!stroke) return null;
  let [dot, at2] = [stroke.dot, stroke.at].map(([x4, y5]) => [x4 * 10, y5 * 10]);
  return /* @__PURE__ */ a4("g", { class: `nib ${stroke.draws === !1 ? "erasing" : ""}`, children: [
    /* @__PURE__ */ a4("path", { d: `M${dot}L${at2}` }),
    /* @__PURE__ */ a4("circle", { cx: dot[0], cy: dot[1], r: "1.7" })
  ] });
}

// client/src/games/minotaur/editor/drawing/tools.tsx
var FIGURES2 = { start: "clew", finish: "treasure", minotaur: "minotaur-token" }, ZOOM_STEP = 1.7;
function Tools({ pencil, tools, wanted = [] }) {
  let { draft } = pencil;
  return /* @__PURE__ */ a4("div", { role: "group", class: "pencil-tools", "aria-label": t2("editor.tools"), children: [
    tools.map((tool) => /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        class: `tool ${wanted.includes(tool) ? "wanted" : ""}`,
        pressed: pencil.tool === tool,
        onPress: () => pencil.choose(tool),
        children: [
          tool === "wall" ? /* @__PURE__ */ a4(Icon, { name: "pencil" }) : /* @__PURE__ */ a4(Figure, { name: FIGURES2[tool] }),
          /* @__PURE__ */ a4("span", { children: t2(`editor.tool.${tool}`) })
        ]
      },
      tool
    )),
    /* @__PURE__ */ a4(UndoRedo, { draft })
  ] });
}
function Zoom({ pencil }) {
  let { camera, tool } = pencil;
  return camera.needed ? /* @__PURE__ */ a4("div", { class: "pencil-zoom", children: [
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "move",
        label: t2("editor.tool.move"),
        pressed: tool === "move",
        onPress: () => pencil.choose(tool === "move" ? "wall" : "move")
      }
    ),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "minus",
        label: t2("editor.zoom-out"),
        repeats: !0,
        onPress: () => camera.zoomBy(1 / ZOOM_STEP)
      }
    ),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "plus",
        label: t2("editor.zoom-in"),
        repeats: !0,
        onPress: () => camera.zoomBy(ZOOM_STEP)
      }
    )
  ] }) : null;
}
var hintFor = ({ tool, camera }) => tool === "wall" && camera.needed && camera.showsAll ? t2("editor.hint.zoom") : t2(`editor.hint.${tool}`);

// client/src/games/minotaur/editor/library/glint-switch.tsx
var GlintSwitch = ({ editor }) => /* @__PURE__ */ a4(Toggle, { label: t2("minotaur.options.glint"), value: !!editor.rules.glint, onChange: editor.chooseGlint });

// client/src/games/minotaur/editor/library/as-text.ts
function asText(plan) {
  let walls = new Set(plan.walls.map(String)), shut = (square, side) => {
    let wall = wallAt(plan, square, side);
    return !wall || walls.has(String(wall));
  }, marks = (square) => {
    let held = [
      plan.start === square && "S",
      plan.finish === square && "F",
      plan.minotaurs.includes(square) && "M"
    ].filter(Boolean).join("");
    return (held.length === 1 ? ` ${held}` : held).padEnd(3);
  }, lines2 = [`+${"---+".repeat(plan.width)}`];
  for (let row = plan.height - 1; row >= 0; row--) {
    let squares = Array.from({ length: plan.width }, (_5, column) => squareAt2(row, column));
    lines2.push(`|${squares.map((square) => marks(square) + (shut(square, "E") ? "|" : " ")).join("")}`), lines2.push(`+${squares.map((square) => shut(square, "S") ? "---+" : "   +").join("")}`);
  }
  return lines2.join(`
`);
}

// client/src/games/minotaur/editor/library/import-export.tsx
var GLINT_LINE = "House rule: glint";
function ImportExport({ editor }) {
  let [typed, setTyped] = s2(null), drawing = asText(editor.draft.plan) + (editor.rules.glint ? `
${GLINT_LINE}` : ""), read = async (file) => {
    let { note_messages, ...maze } = await api(
      "minotaur/read",
      file
    );
    editor.load(maze), closeAllDialogs(), note_messages.length > 0 ? toast(note_messages.map((note) => worded(note)).join(" ")) : clearToast();
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.text.how") }),
    /* @__PURE__ */ a4(
      "textarea",
      {
        class: "maze-text",
        "aria-label": t2("editor.text.label"),
        dir: "ltr",
        wrap: "off",
        spellcheck: !1,
        autocapitalize: "off",
        value: typed ?? drawing,
        onInput: (event) => setTyped(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: () => read(new Blob([typed ?? drawing])), children: t2("editor.text.read") }),
      /* @__PURE__ */ a4(FilePicker, { label: t2("editor.text.open"), onPick: read }),
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => saveFile(new Blob([`${drawing}
`]), "maze.txt"), children: t2("editor.text.save") })
    ] })
  ] });
}

// client/src/games/minotaur/editor/library/my-mazes.tsx
var LONGEST_NAME3 = 60;
function MyMazes({ editor, keeper }) {
  let [mazes, setMazes] = s2(null), [trouble, setTrouble] = s2(""), list = () => api("minotaur/kept").then(setMazes, (error) => setTrouble(error.message));
  y2(() => {
    list();
  }, []);
  let keep2 = async ({ glint, ...maze }) => (setMazes(await api("minotaur/kept", { ...maze, house_rules: { glint } })), !0), remove2 = async ({ key: key3, ...maze }) => {
    await api("minotaur/forget", { key: key3 }), setMazes((known) => (known == null ? void 0 : known.filter((each) => each.key !== key3)) ?? null), toast(t2("editor.kept.removed", { name: maze.name }), () => keep2(maze));
  }, open2 = (maze) => {
    editor.load(maze), closeAllDialogs();
  }, shown2 = mazes == null ? void 0 : mazes.filter(
    (maze) => !keeper || (maze.keeper ? maze.keeper === keeper.name : keeper.ownsDevice)
  );
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("editor.kept.name"),
        verb: t2("editor.kept.keep"),
        input: { maxLength: LONGEST_NAME3 },
        onSubmit: (name) => keep2({ name, plan: editor.draft.plan, keeper: (keeper == null ? void 0 : keeper.name) ?? "", glint: !!editor.rules.glint })
      }
    ),
    keeper && /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.kept.only-yours", { name: keeper.name }) }),
    !shown2 && /* @__PURE__ */ a4("p", { class: "note", children: trouble || t2("editor.kept.loading") }),
    !shown2 && trouble && /* @__PURE__ */ a4(Button, { onPress: list, children: t2("editor.kept.again") }),
    (shown2 == null ? void 0 : shown2.length) === 0 && /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.kept.none") }),
    /* @__PURE__ */ a4("ul", { class: "kept-mazes bare-list", children: shown2 == null ? void 0 : shown2.map((maze) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", class: "kept-maze", onPress: () => open2(maze), children: [
        /* @__PURE__ */ a4("span", { class: "kept-picture", children: /* @__PURE__ */ a4(MazePicture, { plan: maze.plan }) }),
        /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: maze.name }),
        /* @__PURE__ */ a4("span", { class: "note", children: t2(maze.glint ? "editor.kept.size-with-glint" : "editor.kept.size", {
          width: maze.plan.width,
          height: maze.plan.height
        }) })
      ] }),
      /* @__PURE__ */ a4(PrintKept, { kind: "maze", kept: maze }),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "trash",
          label: t2("editor.kept.remove", { name: maze.name }),
          onPress: () => remove2(maze)
        }
      )
    ] }, maze.key)) })
  ] });
}

// client/src/games/minotaur/editor/library/other-mazes.tsx
var SIDES2 = { least: 5, most: 32 };
function OtherMazes({ editor, keeper }) {
  let { draft } = editor, onTheSheet = (action) => () => (closeAllDialogs(), action()), openKept2 = () => openDialog(t2("editor.kept.title"), () => /* @__PURE__ */ a4(MyMazes, { editor, keeper }), !0), openText = () => openDialog(t2("editor.text.title"), () => /* @__PURE__ */ a4(ImportExport, { editor }), !0);
  return /* @__PURE__ */ a4("div", { class: "other-mazes", children: [
    /* @__PURE__ */ a4("div", { class: "other-mazes-row", children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "maze", onPress: openKept2, children: t2("editor.kept.title") }),
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "swap", onPress: openText, children: t2("editor.text.title") }),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "eraser",
          onPress: onTheSheet(() => draft.change((plan) => isBlank(plan) ? plan : blank(plan))),
          children: t2("editor.clear")
        }
      )
    ] }),
    /* @__PURE__ */ a4("div", { role: "group", class: "maze-levels", "aria-label": t2("editor.levels"), children: [
      /* @__PURE__ */ a4("span", { "aria-hidden": "true", children: t2("editor.levels") }),
      levels().map(([level, name]) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: onTheSheet(() => editor.generate(level)), children: name }, level))
    ] }),
    editor.setting.anySize && /* @__PURE__ */ a4("div", { class: "other-mazes-row", children: ["width", "height"].map((side) => /* @__PURE__ */ a4(
      Select,
      {
        label: t2(`editor.size.${side}`),
        choices: numbers(SIDES2.least, SIDES2.most),
        value: draft.plan[side],
        onChange: (squares) => draft.change((plan) => resized(plan, { ...plan, [side]: squares }))
      },
      side
    )) }),
    !editor.setting.rules && /* @__PURE__ */ a4(GlintSwitch, { editor })
  ] });
}

// client/src/games/minotaur/editor/meter.tsx
var reading = ({ mean_turns, knocked_out }) => t2("editor.meter.reading", { turns: Math.round(mean_turns ?? 0), chance: percent(knocked_out) });
function Meter({ checker: { rating, measured } }) {
  let guards = measured && (rating == null ? void 0 : rating.guards) || [];
  return /* @__PURE__ */ a4("div", { class: `maze-meter card-face ${measured ? "" : "stale"}`, children: [
    /* @__PURE__ */ a4(Figure, { name: "minotaur" }),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("h2", { children: t2("editor.meter.title") }),
      /* @__PURE__ */ a4("div", { class: "danger", children: /* @__PURE__ */ a4("i", { style: { transform: `scaleX(${(rating == null ? void 0 : rating.knocked_out) ?? 0})` } }) }),
      /* @__PURE__ */ a4("p", { children: rating ? reading(rating) : t2("editor.meter.waiting") }),
      guards.length > 0 && /* @__PURE__ */ a4("p", { children: t2("editor.meter.guards", { count: guards.length, squares: guards }) }),
      rating && /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.meter.method", { runs: rating.runs }) })
    ] })
  ] });
}

// client/src/games/minotaur/editor/verdict.tsx
var ICONS2 = { legal: "check", "to-do": "flag", broken: "cross", unknown: "clock" }, LONG = 80;
function findingsOf({ problems, legal, offline }) {
  return problems.length > 0 ? problems.map(found) : legal ? [{ kind: "legal", text: t2("editor.legal") }] : [{ kind: "unknown", text: offline ? t2("editor.offline") : t2("editor.checking") }];
}
var found = ({ code: code4, params }) => ({
  kind: code4.startsWith("no-") ? "to-do" : "broken",
  text: worded({ code: `maze.problem.${code4}`, params })
}), Sign = ({ kind }) => /* @__PURE__ */ a4("span", { class: `finding-sign ${kind}`, children: /* @__PURE__ */ a4(Icon, { name: ICONS2[kind] }) }), Fix = ({ editor }) => editor.checker.problems.length > 0 && /* @__PURE__ */ a4(Button, { class: "fix", onPress: editor.fix, children: editor.working.value === "fix" ? t2("editor.fixing") : t2("editor.fix") }), Spoken = ({ checker }) => /* @__PURE__ */ a4("span", { class: "unseen", role: "status", children: (checker.checked || checker.offline || checker.problems.length > 0) && findingsOf(checker)[0].text });
function Verdict({ editor }) {
  let { checker } = editor, [first, ...others] = findingsOf(checker), rating = checker.problems.length === 0 && checker.rating;
  return /* @__PURE__ */ a4("div", { class: "maze-verdict", children: [
    /* @__PURE__ */ a4("button", { type: "button", "aria-haspopup": "dialog", onClick: () => openDialog(t2("editor.report"), () => /* @__PURE__ */ a4(Report2, { editor })), children: [
      /* @__PURE__ */ a4(Sign, { kind: first.kind }),
      /* @__PURE__ */ a4("span", { class: `verdict-words ${first.text.length > LONG ? "long" : ""}`, children: [
        /* @__PURE__ */ a4("b", { children: first.text }),
        rating && /* @__PURE__ */ a4("span", { class: checker.measured ? "" : "stale", children: reading(rating) }),
        others.length > 0 && /* @__PURE__ */ a4("span", { children: t2("editor.more-problems", { count: others.length }) })
      ] }),
      checker.problems.length === 0 && /* @__PURE__ */ a4(Icon, { name: "up" })
    ] }),
    /* @__PURE__ */ a4(Fix, { editor }),
    /* @__PURE__ */ a4(Spoken, { checker })
  ] });
}
function Report2({ editor }) {
  let { checker } = editor;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it.
    /* @__PURE__ */ a4("section", { class: "maze-report", "aria-label": t2("editor.report"), tabIndex: 0, children: [
      /* @__PURE__ */ a4("div", { class: "findings", children: [
        /* @__PURE__ */ a4("ul", { class: "bare-list", children: findingsOf(checker).map(({ kind, text }) => /* @__PURE__ */ a4("li", { children: [
          /* @__PURE__ */ a4(Sign, { kind }),
          text
        ] }, text)) }),
        /* @__PURE__ */ a4(Fix, { editor })
      ] }),
      /* @__PURE__ */ a4(Meter, { checker }),
      /* @__PURE__ */ a4(Spoken, { checker })
    ] })
  );
}

// client/src/games/minotaur/editor/editor-parts.tsx
var ROOMY = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 900px) and (min-height: 680px)"), roomy = y3(ROOMY.matches);
ROOMY.addEventListener("change", () => {
  roomy.value = ROOMY.matches;
});
function EditorBoard({ editor: { pencil, checker, draft, rules } }) {
  var _a4;
  let { plan } = draft, { problems } = checker;
  y2(() => checker.examine(plan), [checker, plan, rules.glint]);
  let atFault = problems.flatMap(({ squares }) => squares), forced = problems.flatMap(({ steps }) => steps.map((step) => linePath(step, plan.height))), guards = checker.measured ? ((_a4 = checker.rating) == null ? void 0 : _a4.guards) ?? [] : [], under = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("path", { class: "at-fault", d: squaresPath(atFault, plan.height) }),
    /* @__PURE__ */ a4("path", { class: "forced", d: forced.join("") })
  ] });
  return /* @__PURE__ */ a4(DrawingSheet, { pencil, under, next: !checker.legal, children: guards.map((square) => /* @__PURE__ */ a4("circle", { class: "guard", r: "5.3", transform: `translate(${centre2(square, plan.height)})` }, square)) });
}
var EditorStrip = ({ editor, keeper }) => roomy.value ? /* @__PURE__ */ a4("div", { class: "editor-side", children: [
  /* @__PURE__ */ a4(Report2, { editor }),
  /* @__PURE__ */ a4(OtherMazes, { editor, keeper })
] }) : /* @__PURE__ */ a4(Verdict, { editor });
function EditorDock({
  editor,
  keeper,
  heading,
  badge,
  children
}) {
  let { pencil, draft, working } = editor, wanted = ["start", "finish"].filter((end) => !draft.plan[end]), openMore = () => openDialog(t2("editor.more"), () => /* @__PURE__ */ a4(OtherMazes, { editor, keeper }));
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: `editor-heading ${pencil.camera.needed ? "with-zoom" : ""}`, children: [
      badge,
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("h2", { class: "one-line", children: heading }),
        /* @__PURE__ */ a4("p", { class: "note", children: hintFor(pencil) })
      ] }),
      /* @__PURE__ */ a4(Zoom, { pencil })
    ] }),
    /* @__PURE__ */ a4(Tools, { pencil, tools: ["wall", "start", "finish", "minotaur"], wanted }),
    /* @__PURE__ */ a4("div", { class: "editor-actions", children: [
      !roomy.value && /* @__PURE__ */ a4(Button, { icon: "more", label: t2("editor.more"), onPress: openMore }),
      /* @__PURE__ */ a4(Button, { onPress: () => editor.generate(), children: working.value === "generate" ? t2("editor.generating") : t2("editor.generate") }),
      children
    ] })
  ] });
}

// client/src/pages/editor/from-address.ts
async function openFromAddress2(editor) {
  let query4 = new URLSearchParams(location.search);
  if (!query4.has("maze") && !query4.has("new")) return;
  let before = { plan: editor.draft.plan, glint: !!editor.rules.glint }, wanted = query4.has("new") ? { plan: blank(before.plan), glint: !1 } : (await api("minotaur/kept")).find(({ key: key3 }) => key3 === query4.get("maze"));
  if (history.replaceState(history.state, "", "editor"), !wanted) throw new Refusal(t2("make.maze-gone"));
  editor.load(wanted), before.plan.walls.length > 0 && JSON.stringify(before.plan) !== JSON.stringify(wanted.plan) && toast(t2("make.sheet-replaced"), () => editor.load(before));
}

// client/src/pages/editor/publish-form.tsx
function PublishForm({ draft, title: initial = "", children }) {
  let id = A2(newId, []), [title, setTitle] = s2(initial), field = j2(), publish = async (name) => {
    let published = await api("challenges", { ...draft(), name, title, id });
    return store("name", name), await goTo(`challenge?id=${published.id}`), !0;
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: t2("editor.publish.what") }),
    children,
    /* @__PURE__ */ a4("div", { class: "entry", children: [
      /* @__PURE__ */ a4("label", { for: field, children: t2("make.challenge.title") }),
      /* @__PURE__ */ a4(
        "input",
        {
          id: field,
          dir: "auto",
          autocomplete: "off",
          maxLength: LONGEST_TITLE,
          value: title,
          onInput: (event) => setTitle(event.currentTarget.value)
        }
      )
    ] }),
    /* @__PURE__ */ a4(NameForm, { verb: t2("editor.publish.verb"), onName: publish })
  ] });
}

// client/src/pages/editor/editor-page.tsx
function EditorPage() {
  let editor = A2(
    () => new Editor({ key: "studio", initial: blank({ width: 9, height: 9 }), anySize: !0 }),
    []
  );
  useMinotaurPage(t2("editor.title")), y2(() => {
    attempt(() => openFromAddress2(editor));
  }, []);
  let { legal, playable } = editor.checker, draft = () => ({ plan: editor.draft.plan, house_rules: editor.rules }), tryIt = () => goToTable(api("minotaur/try", { ...draft(), name: playerName() })), Publish = () => /* @__PURE__ */ a4(PublishForm, { draft, children: /* @__PURE__ */ a4(GlintSwitch, { editor }) }), publish = /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "link",
      label: t2("editor.publish.title"),
      disabled: !legal,
      onPress: () => openDialog(t2("editor.publish.title"), Publish),
      children: t2("editor.publish.verb")
    }
  );
  return /* @__PURE__ */ a4(Frame, { fits: !0, tools: publish, children: /* @__PURE__ */ a4("main", { class: "stage editing", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "stage-board", children: /* @__PURE__ */ a4(EditorBoard, { editor }) }),
    /* @__PURE__ */ a4("div", { class: "stage-strip", children: /* @__PURE__ */ a4(EditorStrip, { editor }) }),
    /* @__PURE__ */ a4("section", { class: "dock", "aria-label": t2("play.what-to-do"), children: /* @__PURE__ */ a4(EditorDock, { editor, heading: t2("editor.title"), children: /* @__PURE__ */ a4(Button, { look: "primary", icon: "play", disabled: !playable, next: legal, onPress: tryIt, children: t2("editor.try") }) }) })
  ] }) });
}

// client/src/notices/subscription.ts
var notices = y3(null);
async function loadNotices() {
  let { key: key3, on } = await api("notices");
  notices.value = { key: key3, on: on && !obstacle(key3) && Notification.permission === "granted" };
}
function obstacle(key3) {
  return key3 ? isSecureContext ? "PushManager" in window ? Notification.permission === "denied" ? "blocked" : null : "standalone" in navigator && navigator.maxTouchPoints > 0 ? "ios" : "unsupported" : "insecure" : "no-extra";
}
async function turnOn(key3) {
  if (await Notification.requestPermission() !== "granted") throw new Refusal(t2("notice.blocked"));
  let subscription = await subscribe(key3).catch(() => {
    throw new Refusal(t2("notice.failed"));
  });
  notices.value = await api(`notices/on?lang=${LANGUAGE}`, subscription.toJSON()), store("notices-language", LANGUAGE);
}
async function turnOff() {
  notices.value = await api("notices/off", {}), store("notices-language", null);
}
async function subscribe(key3) {
  var _a4;
  await registerWorker();
  let { pushManager } = await navigator.serviceWorker.ready;
  return await ((_a4 = await pushManager.getSubscription()) == null ? void 0 : _a4.unsubscribe()), pushManager.subscribe({ userVisibleOnly: !0, applicationServerKey: key3 });
}

// client/src/notices/switch.tsx
function NoticesSwitch() {
  let [run2] = useOnceAtATime();
  if (y2(() => {
    attempt(loadNotices);
  }, []), !notices.value) return null;
  let { key: key3, on } = notices.value, why = obstacle(key3);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: t2("notice.what") }),
    why ? /* @__PURE__ */ a4("p", { class: "note", children: t2(`notice.${why}`) }) : /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("notice.switch"),
        value: on,
        onChange: (wanted) => run2(() => wanted ? turnOn(key3) : turnOff())
      }
    )
  ] });
}

// client/src/net/join-codes.ts
function joinCodeIn(typed) {
  var _a4;
  let linked = (_a4 = /(?:^|\/)me\/?(?:\?[^#]*)?#([\w-]+)/i.exec(typed)) == null ? void 0 : _a4[1], letters = typed.replace(/[\s\p{Pd}#]/gu, "");
  return linked ?? (/^[a-z\d]+$/i.test(letters) && letters.length > 12 ? letters : "");
}

// client/src/ui/controls/join-code-entry.tsx
var JoinCodeEntry = ({
  onCode,
  initial
}) => /* @__PURE__ */ a4(
  Entry,
  {
    label: t2("device.code-or-link"),
    verb: t2("device.continue"),
    initial,
    input: { autocapitalize: "characters", spellcheck: !1 },
    onSubmit: (typed) => onCode(joinCodeIn(typed) || typed)
  }
);

// client/src/pages/packs/drafts/storage.ts
var unsavedWork = () => stored("pack-drafts", {});
function storeWork(id, work) {
  var _a4;
  return store("pack-drafts", { ...unsavedWork(), [id]: work ?? void 0 }), ((_a4 = unsavedWork()[id]) == null ? void 0 : _a4.touched) === (work == null ? void 0 : work.touched);
}
var openDraftId = (page) => stored(`pack-open:${page}`, null, "sessionStorage"), setOpenDraftId = (page, id) => store(`pack-open:${page}`, id, "sessionStorage"), storedSource = (id) => inDatabase((sources) => sources.get(id)).catch(() => {
}), storeSource = (id, source) => inDatabase((sources) => sources.put(source, id)).then(
  () => !0,
  () => !1
);
async function forgetUneditedSources(but) {
  let ids = await inDatabase((sources) => sources.getAllKeys()).catch(() => []);
  for (let id of ids)
    id !== but && !unsavedWork()[id] && await inDatabase((sources) => sources.delete(id));
}
async function readFile(file, name, columns) {
  let query4 = Object.entries({ all: "", name, ...columns }).map(([key3, value]) => [key3, String(value)]), preview = await api(`packs/preview?${new URLSearchParams(query4)}`, file);
  return [
    newId(),
    {
      name,
      cards: preview.first_cards,
      file: { bytes: await file.arrayBuffer(), preview, columnsChosen: !!columns }
    }
  ];
}
function inDatabase(ask) {
  return new Promise((resolve, reject) => {
    let opening = indexedDB.open("clew-packs");
    opening.onupgradeneeded = () => opening.result.createObjectStore("sources"), opening.onsuccess = () => resolve(opening.result), opening.onerror = reject;
  }).then(
    (database) => new Promise((resolve, reject) => {
      let transaction = database.transaction("sources", "readwrite"), request = ask(transaction.objectStore("sources"));
      transaction.oncomplete = () => resolve(request.result), transaction.onabort = reject, database.close();
    })
  );
}

// client/src/pages/me/me.ts
var me = y3(null);
async function refresh() {
  return me.value = await api("me"), me.value;
}
var nameOf = ({ browser, system }) => browser && system ? t2("me.device", { browser, system }) : browser || system || t2("me.unknown-device"), query = new URLSearchParams(location.search), code = query.get("table") ?? "", TABLE = /^[A-Z]+$/.test(code) ? `${code}?key=${encodeURIComponent(query.get("key") ?? "")}` : "", CAME_TO_SAVE = query.has("save");

// client/src/pages/me/delete-data.tsx
var DeleteData = () => /* @__PURE__ */ a4("section", { class: "panel stack", children: [
  /* @__PURE__ */ a4("h2", { children: t2("me.data") }),
  /* @__PURE__ */ a4("p", { children: t2("me.data-what") }),
  /* @__PURE__ */ a4(Button, { icon: "trash", onPress: () => openDialog(t2("me.delete"), Warning), children: t2("me.delete") })
] }), Warning = () => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("p", { children: t2("me.delete-goes") }),
  /* @__PURE__ */ a4("p", { children: t2("me.delete-leaves") }),
  /* @__PURE__ */ a4("p", { children: t2("me.delete-stays") }),
  /* @__PURE__ */ a4("p", { class: "warning", children: t2("me.delete-final") }),
  /* @__PURE__ */ a4("div", { class: "row even", children: [
    /* @__PURE__ */ a4(Button, { onPress: closeDialog, children: t2("ui.cancel") }),
    /* @__PURE__ */ a4(Button, { look: "primary", onPress: deleteEverything, children: t2("me.delete") })
  ] })
] });
async function deleteEverything() {
  await api("me/delete", { everything: !0 }), forgetEverything(), await forgetUneditedSources(null), closeAllDialogs(), openDialog(t2("me.data"), () => /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: t2("me.deleted") }),
    /* @__PURE__ */ a4(LinkButton, { href: "./", children: t2("ui.back-home") })
  ] })), await refresh();
}

// client/src/pages/me/add-device.tsx
var MS_BETWEEN_LOOKS2 = 2e3, MARGIN = 3;
async function addDevice() {
  let issued = await api("me/code", {});
  openDialog(t2("me.add"), () => /* @__PURE__ */ a4(ShownCode, { ...issued }));
}
function ShownCode({ code: code4, seconds }) {
  let { link: page, reachable } = useShareable("me"), link = `${page}#${code4}`;
  if (useEnded()) {
    let again = () => (closeDialog(), addDevice());
    return /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { role: "alert", children: t2("me.code-ended") }),
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: again, children: t2("me.new-code") })
    ] });
  }
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: t2("me.add-how") }),
    reachable ? /* @__PURE__ */ a4(PrivateQrCode, { link }) : /* @__PURE__ */ a4("p", { class: "warning", children: t2("invite.only-here") }),
    /* @__PURE__ */ a4("p", { class: "join-code", dir: "ltr", children: code4 }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("me.add-warning", { minutes: Math.round(seconds / 60) }) }),
    /* @__PURE__ */ a4(NetworkButtons, {}),
    /* @__PURE__ */ a4(Copyable, { label: t2("me.add-link"), text: link, verb: t2("invite.copy") })
  ] });
}
function useEnded() {
  let [ended, setEnded] = s2(!1);
  return y2(() => {
    var _a4;
    let before = ((_a4 = me.peek()) == null ? void 0 : _a4.devices.length) ?? 0, looking = !0, look2 = async () => {
      let now = await refresh().catch(() => null);
      if (!(!looking || !now || now.code_waiting)) {
        if (looking = !1, now.devices.length <= before) return setEnded(!0);
        closeDialog(), toast(t2("me.added"));
      }
    }, timer2 = setInterval(() => looking && look2(), MS_BETWEEN_LOOKS2);
    return () => {
      looking = !1, clearInterval(timer2);
    };
  }, []), ended;
}
function PrivateQrCode({ link }) {
  let [rows, setRows] = s2([]);
  y2(() => {
    api("me/qr", { link }).then(setRows, () => setRows([]));
  }, [link]);
  let side = rows.length + 2 * MARGIN, squares = rows.flatMap((row, y5) => row.map((dark, x4) => dark ? `M${x4} ${y5}h1v1h-1z` : ""));
  return /* @__PURE__ */ a4("svg", { class: "join-qr", viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, role: "img", "aria-label": t2("me.qr"), children: /* @__PURE__ */ a4("path", { d: squares.join("") }) });
}

// client/src/pages/me/devices.tsx
function Devices({ me: me2 }) {
  let hasWayBack = me2.devices.length > 1 || me2.recovery !== null;
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("h2", { children: t2("me.devices") }),
    /* @__PURE__ */ a4("p", { children: t2("me.devices-what") }),
    /* @__PURE__ */ a4("ul", { class: "bare-list devices", children: me2.devices.map((device) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4(DeviceName, { device }),
      hasWayBack && /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          label: t2("me.sign-out-device", {
            device: device.this ? t2("me.this-device") : nameOf(device)
          }),
          onPress: () => signOut(device, me2),
          children: t2("me.sign-out")
        }
      )
    ] }, device.id)) }),
    /* @__PURE__ */ a4(Button, { look: "primary", icon: "plus", onPress: addDevice, children: t2("me.add") })
  ] });
}
var DeviceName = ({ device }) => /* @__PURE__ */ a4("div", { children: [
  /* @__PURE__ */ a4("b", { children: nameOf(device) }),
  /* @__PURE__ */ a4("p", { class: "note", children: device.this ? t2("me.this-device") : t2("me.seen", { when: dateAndTime(device.seen) }) })
] });
function signOut(device, me2) {
  let warning = device.this ? t2("me.sign-out-this", { last: me2.devices.length === 1 }) : t2("me.sign-out-other", { device: nameOf(device), recovery: me2.recovery !== null });
  confirmFirst(t2("me.sign-out"), warning, () => api("me/sign-out", { id: device.id }).finally(refresh));
}

// client/src/pages/me/joining.tsx
var DEVICES_SHOWN = 3, ONWARD = TABLE || "./";
function Joining({ code: first }) {
  let [code4, setCode] = s2(first), [preview, setPreview] = s2(null), [refusal, setRefusal] = s2(""), lookUp = async (typed) => {
    setCode(typed), await api("me/preview", { code: typed }).then(
      setPreview,
      (error) => setRefusal(error.message)
    );
  };
  return y2(() => {
    lookUp(first);
  }, []), /* @__PURE__ */ a4(Narrow, { children: preview != null && preview.yours ? /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { role: "status", children: t2("me.already-joined") }),
    /* @__PURE__ */ a4(LinkButton, { look: "primary", href: ONWARD, children: t2("device.continue") })
  ] }) : preview ? /* @__PURE__ */ a4(Question, { code: code4, preview }) : refusal ? /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: refusal }),
    /* @__PURE__ */ a4(JoinCodeEntry, { initial: code4, onCode: lookUp }),
    /* @__PURE__ */ a4(Cancel, {})
  ] }) : /* @__PURE__ */ a4("p", { children: t2("me.checking") }) });
}
var Cancel = () => /* @__PURE__ */ a4(LinkButton, { href: ONWARD, children: t2("ui.cancel") });
function Question({ code: code4, preview }) {
  let join = async () => {
    await api("me/join", { code: code4 }), preview.recovery && store("nudged-to-save", !0), location.replace(ONWARD);
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("h2", { children: t2("me.join-title") }),
    preview.devices.length > 0 && /* @__PURE__ */ a4("p", { children: t2("me.join-whose") }),
    /* @__PURE__ */ a4("ul", { class: "bare-list devices", children: preview.devices.slice(0, DEVICES_SHOWN).map((device) => /* @__PURE__ */ a4("li", { children: /* @__PURE__ */ a4(DeviceName, { device }) }, device.id)) }),
    /* @__PURE__ */ a4("p", { children: t2("me.join-what") }),
    /* @__PURE__ */ a4("p", { class: "warning", children: t2("me.join-warning") }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Cancel, {}),
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: join, children: t2("me.join") })
    ] })
  ] });
}

// client/src/pages/me/recovery.tsx
function Recovery({ me: me2 }) {
  let [code4, setCode] = s2(""), make = async () => {
    let made = await api("me/recovery", {});
    setCode(made.code), store("nudged-to-save", !0), await refresh();
  };
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("h2", { children: t2("me.recovery") }),
    /* @__PURE__ */ a4("p", { children: t2("me.recovery-what") }),
    me2.recovery === null ? /* @__PURE__ */ a4(Button, { icon: "link", onPress: make, children: t2("me.recovery-make") }) : code4 ? /* @__PURE__ */ a4(Shown, { code: code4 }) : /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { class: "note", children: t2("me.recovery-made", { when: dateAndTime(me2.recovery) }) }),
      /* @__PURE__ */ a4(
        Button,
        {
          onPress: () => confirmFirst(t2("me.recovery-replace"), t2("me.recovery-replace-warning"), make),
          children: t2("me.recovery-replace")
        }
      )
    ] })
  ] });
}
function Shown({ code: code4 }) {
  let link = new URL(`me#${code4}`, location.href).href, text = `${link}

${t2("me.recovery-what")}
`, file = new Blob([text], { type: "text/plain;charset=utf-8" });
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: t2("me.recovery-warning") }),
    /* @__PURE__ */ a4("p", { class: "join-code long", dir: "ltr", children: code4 }),
    /* @__PURE__ */ a4(Copyable, { label: t2("me.recovery"), text: link, verb: t2("invite.copy") }),
    /* @__PURE__ */ a4(Button, { look: "primary", icon: "download", onPress: () => saveFile(file, "clew-recovery-link.txt"), children: t2("me.recovery-file") })
  ] });
}

// client/src/pages/me/me-page.tsx
var offered = y3(""), failed = y3(!1);
function takeCode() {
  location.hash && (offered.value = location.hash.slice(1), history.replaceState(null, "", location.pathname + location.search));
}
function offer(code4) {
  offered.value = code4;
}
async function load() {
  await attempt(refresh), failed.value = !me.value;
}
function MePage() {
  return useTitle(t2("device.title")), y2(() => {
    takeCode(), addEventListener("hashchange", takeCode), load();
  }, []), offered.value ? /* @__PURE__ */ a4(Frame, { title: t2("device.title"), children: /* @__PURE__ */ a4(Joining, { code: offered.value }, offered.value) }) : /* @__PURE__ */ a4(Frame, { title: t2("device.title"), children: /* @__PURE__ */ a4("main", { class: "me page-column stack", tabIndex: -1, children: [
    TABLE && /* @__PURE__ */ a4(LinkButton, { icon: "back", href: TABLE, children: t2("me.back-to-table") }),
    failed.value && /* @__PURE__ */ a4(Button, { onPress: load, children: t2("me.try-again") }),
    me.value && /* @__PURE__ */ a4($, { children: [
      CAME_TO_SAVE && /* @__PURE__ */ a4(Recovery, { me: me.value }),
      /* @__PURE__ */ a4(Devices, { me: me.value }),
      /* @__PURE__ */ a4("section", { class: "panel stack", children: [
        /* @__PURE__ */ a4("h2", { children: t2("notice.title") }),
        /* @__PURE__ */ a4(NoticesSwitch, {})
      ] }),
      /* @__PURE__ */ a4("section", { class: "panel stack", children: [
        /* @__PURE__ */ a4("h2", { children: t2("me.have-code") }),
        /* @__PURE__ */ a4(JoinCodeEntry, { onCode: offer })
      ] }),
      !CAME_TO_SAVE && /* @__PURE__ */ a4(Recovery, { me: me.value }),
      /* @__PURE__ */ a4(DeleteData, {})
    ] })
  ] }) });
}

// client/src/net/outbox.ts
var Outbox = class {
  constructor(key3) {
    this.key = key3;
    this.requests = y3([]);
    /** Whoever waits for each request that this page made. One from before a reload has nobody. */
    this.waiting = /* @__PURE__ */ new Map();
    this.requests.value = stored(key3, [], "sessionStorage");
  }
  /** Adds a request. Gives null if the same one is already on its way, as after a double tap. */
  add(wanted) {
    let spelt = JSON.stringify(wanted);
    if (this.requests.peek().some(({ id: _5, ...other }) => JSON.stringify(other) === spelt)) return null;
    let request = { ...wanted, id: newId() };
    return this.set([...this.requests.peek(), request]), { request, settled: new Promise((settle) => this.waiting.set(request.id, settle)) };
  }
  find(id) {
    return this.requests.peek().find((request) => request.id === id);
  }
  isFromBeforeReload(id) {
    return !this.waiting.has(id);
  }
  settle(id, done) {
    var _a4;
    this.set(this.requests.peek().filter((request) => request.id !== id)), (_a4 = this.waiting.get(id)) == null || _a4(done), this.waiting.delete(id);
  }
  set(requests) {
    this.requests.value = requests, store(this.key, requests.length > 0 ? requests : null, "sessionStorage");
  }
};

// client/src/net/patches.ts
function overlaid(old, patch) {
  if (!old || typeof old != "object" || (patch == null ? void 0 : patch.constructor) !== Object) return patch;
  let next = Array.isArray(old) ? [...old] : { ...old };
  for (let [key3, value] of Object.entries(patch)) next[key3] = overlaid(next[key3], value);
  return next;
}
function patched(view, { type: _5, story = [], ...patch }) {
  let next = overlaid(view, patch);
  return !next.play || story.length === 0 ? next : { ...next, play: { ...next.play, story: [...next.play.story, ...story].slice(-16) } };
}

// client/src/net/connection.ts
var RETRY_MS = [200, 500, 1e3, 2e3], PING_MS = 5e3, SILENCE_MS = 7e3, UNOPENED_IF_BLOCKED = 2, Connection = class {
  /** `address` is the socket's, relative to the page. An `early` one to there serves as the first. */
  constructor(address, listener, early) {
    this.address = address;
    this.listener = listener;
    /** What keeps play from going on, in words. */
    this.trouble = y3("");
    /** Why this table cannot be shown at all. */
    this.refusal = y3("");
    this.failures = 0;
    this.unopened = 0;
    this.outbox = new Outbox(`outbox:${address.split("?")[0]}`), early ? queueMicrotask(() => this.takeOver(early)) : this.open();
    let ping = () => this.transmit({ type: "ping" });
    setInterval(ping, PING_MS);
    for (let waking of ["visibilitychange", "online", "pageshow"]) addEventListener(waking, ping);
  }
  /** True once the request is carried out. False if it is refused, or is a repeat of one on its way. */
  async send(wanted) {
    let added = this.outbox.add(wanted);
    return added && this.transmit(added.request), (added == null ? void 0 : added.settled) ?? !1;
  }
  /** Sends a message once, if it can. */
  transmit(message) {
    var _a4;
    ((_a4 = this.socket) == null ? void 0 : _a4.readyState) === WebSocket.OPEN && (this.socket.send(JSON.stringify(message)), this.expectAnswer());
  }
  open() {
    let address = new URL(this.address, location.href);
    address.protocol = address.protocol.replace("http", "ws"), this.use(new WebSocket(address.href));
  }
  takeOver({ socket, heard }) {
    this.use(socket), (socket.readyState === WebSocket.OPEN || heard.length > 0) && this.opened();
    for (let data of heard) this.receive(JSON.parse(data));
    socket.readyState === WebSocket.CLOSED && this.reopen();
  }
  use(socket) {
    this.socket = socket, this.unopened++, socket.onopen = () => this.opened(), socket.onmessage = ({ data }) => this.receive(JSON.parse(data)), socket.onclose = () => this.reopen(), this.expectAnswer();
  }
  opened() {
    this.unopened = 0;
    for (let request of this.outbox.requests.peek()) this.transmit(request);
  }
  expectAnswer() {
    this.watchdog ??= setTimeout(() => {
      this.trouble.value ||= t2("connection.lost"), this.reopen();
    }, SILENCE_MS);
  }
  stopExpecting() {
    clearTimeout(this.watchdog), this.watchdog = void 0;
  }
  /** Firefox delays each socket by how many have failed, so none is tried until HTTP gets an answer. */
  async reopen() {
    if (this.stopExpecting(), this.socket && Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close(), !this.refusal.value) {
      for (; await pause(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]), !await serverAnswers(); )
        this.unopened = 0, this.trouble.value = t2("connection.lost");
      this.unopened >= UNOPENED_IF_BLOCKED && (this.trouble.value = t2("connection.blocked")), this.open();
    }
  }
  receive(message) {
    var _a4, _b;
    switch (this.stopExpecting(), message.type) {
      case "hello":
        this.listener.onHello(message.edition);
        break;
      case "chat":
        (_b = (_a4 = this.listener).onChat) == null || _b.call(_a4, message.lines);
        break;
      case "view":
      case "patch":
        this.view = message.type === "view" ? message : patched(this.view, message), this.failures = 0, this.trouble.value = "", this.listener.onView(this.view);
        break;
      default:
        this.settle(message);
    }
  }
  settle({ type, id, code: code4, params, message }) {
    let reason = code4 ? worded({ code: code4, params }, message) : "", request = this.outbox.find(id);
    if (type === "pong")
      this.outbox.requests.peek().length === 0 && (this.trouble.value = reason);
    else if (type === "pending")
      this.trouble.value = request ? t2("connection.not-saved", { reason }) : reason, request && setTimeout(() => this.outbox.find(id) && this.transmit(request), 1e3);
    else if (id === null) {
      this.refusal.value = this.view && code4 === "table.missing" ? t2("table.pruned") : reason, this.trouble.value = "";
      for (let unsent of this.outbox.requests.peek()) this.outbox.settle(unsent.id, !1);
    } else request && (this.trouble.value = "", type === "refused" && this.listener.onRefusal(reason), type === "stale" && request.type !== "draft" && this.outbox.isFromBeforeReload(id) && this.listener.onRefusal(t2("connection.too-late")), this.outbox.settle(id, type === "done"));
  }
};
async function serverAnswers() {
  let stop = new AbortController();
  setTimeout(() => stop.abort(), SILENCE_MS);
  let answer = await fetch("healthz", { cache: "no-store", signal: stop.signal }).catch(() => null);
  return (answer == null ? void 0 : answer.status) === 200 || (answer == null ? void 0 : answer.status) === 503;
}

// client/src/pages/packs/drafts/edits.ts
var BLANK = {
  question: "",
  answer: "",
  also: [],
  clues: [],
  level: null,
  choices: [],
  id: null
};
function afterEdits(cards, edits) {
  let rows = [...cards], otherSides = [];
  for (let edit of edits)
    edit !== "turn" ? rows[edit.row] = edit.card : [rows, otherSides] = [rows.map((card, row) => card && turned(card, otherSides[row])), rows];
  return rows;
}
function turned(card, otherSide) {
  if (card.choices.length > 0) return card;
  let { also, clues } = otherSide ?? BLANK;
  return { ...card, question: card.answer, answer: card.question, also, clues };
}

// client/src/pages/packs/drafts/draft.ts
var Draft2 = class {
  constructor(id, source) {
    this.id = id;
    this.source = source;
    /** Whether there are edits that this browser would not store. */
    this.atRisk = y3(!1);
    this.typing = null;
    /** The source's cards come first, then a row for each skipped line, then the cards that were added. */
    this.rows = p3(
      () => afterEdits([...this.source.cards, ...this.skippedLines.map(() => null)], this.edits.value)
    );
    this.listed = p3(() => {
      var _a4;
      let edited = new Set(this.edits.value.map((edit) => edit !== "turn" && edit.row)), doubts = new Map((_a4 = this.source.file) == null ? void 0 : _a4.preview.doubts.map(({ card, reason }) => [card, reason])), firstToAsk = /* @__PURE__ */ new Map(), listed2 = [];
      return this.rows.value.forEach((card, row) => {
        if (!card) return;
        let asks = [card.question.toLowerCase(), ...[...card.choices].sort()].join(`
`), read = !edited.has(row) && doubts.get(row), doubt = faultOf(card, firstToAsk.get(asks)) || (read ? worded(read) : ""), entry = { row, number: listed2.length + 1, card, doubt };
        firstToAsk.has(asks) || firstToAsk.set(asks, entry), listed2.push(entry);
      }), listed2;
    });
    /** The skipped lines that have not been made into cards, each with the row that it would take. */
    this.skipped = p3(
      () => this.skippedLines.map((line, index) => ({ ...line, row: this.source.cards.length + index })).filter(({ row }) => !this.rows.value[row])
    );
    this.name = y3(source.name), this.edits = y3([]), this.load();
  }
  get changed() {
    return this.edits.value.length > 0 || this.name.value !== this.source.name || !!this.typing;
  }
  /** Takes up the stored work, which another tab may have added to. */
  load() {
    let work = unsavedWork()[this.id];
    work && (this.name.value = work.name, this.edits.value = work.edits, this.typing = work.typing);
  }
  rename(name) {
    this.name.value = name, this.store();
  }
  edit(edit) {
    this.edits.value = [...this.edits.value, edit], this.store();
  }
  /** Undoes an edit, and leaves those that came after it. */
  takeBack(edit) {
    let at2 = this.edits.value.map((each) => JSON.stringify(each)).lastIndexOf(JSON.stringify(edit));
    this.edits.value = this.edits.value.filter((_5, index) => index !== at2), this.store();
  }
  /** Notes what the open form holds, without the cost of listing every card again. */
  type(row, card) {
    this.typing = { row, card }, this.store();
  }
  /** Makes an edit of what was typed. A card that was left empty is dropped. */
  finishTyping() {
    if (!this.typing) return;
    let { row, card } = this.typing, empty = !card.question && !card.answer && [card.also, card.clues, card.choices].flat().length === 0;
    this.typing = null, empty && !this.rows.value[row] ? this.store() : this.edit({ row, card: empty ? null : card });
  }
  /** Keeps the pack on the server. Only when that has worked is the browser's copy forgotten. */
  async save() {
    let { key: key3, name, cards } = this.source;
    if (key3 && !this.changed) return { key: key3, name, cards: cards.length };
    let pack = await api("packs/save", {
      name: this.name.value,
      cards: this.listed.value.map(({ card }) => card),
      replaces: key3
    });
    return storeWork(this.id, null), this.atRisk.value = !1, pack;
  }
  get skippedLines() {
    var _a4;
    return ((_a4 = this.source.file) == null ? void 0 : _a4.preview.first_skipped) ?? [];
  }
  async store() {
    let work = { name: this.name.value, edits: this.edits.value, typing: this.typing }, workStored = storeWork(this.id, this.changed ? { ...work, touched: Date.now() / 1e3 } : null);
    this.sourceStored ??= storeSource(this.id, this.source), this.atRisk.value = !(await this.sourceStored && workStored);
  }
};
function faultOf(card, sameQuestion) {
  if (!card.question || !card.answer) return t2("packs.unfinished");
  let isRight = (choice) => choice === card.answer || card.also.includes(choice);
  return card.choices.length > 0 && card.choices.every(isRight) ? t2("packs.no-wrong-choice") : sameQuestion ? t2("packs.repeat", { number: sameQuestion.number }) : "";
}

// client/src/pages/packs/drafts/opening.ts
var PAGE = location.pathname.split("/").pop() ?? "", openDraft = y3(null), KEY = /^[0-9a-f]{32}$/;
function open(id, source) {
  clearToast(), openDraft.value = new Draft2(id, source), setOpenDraftId(PAGE, id), storeSource(id, source).then(() => {
    var _a4;
    return forgetUneditedSources(((_a4 = openDraft.peek()) == null ? void 0 : _a4.id) ?? null);
  });
}
var openFile = async (file, name, columns) => open(...await readFile(file, name, columns)), openBlank = () => open(newId(), { name: t2("packs.untitled"), cards: [] }), openShared = async (token) => open(newId(), { ...await api(`shared-packs/${encodeURIComponent(token)}`), shared: !0 });
async function reopen(id) {
  let kept2 = KEY.test(id) && await api(`packs/${id}/cards`).catch((error) => error);
  if (kept2 && !(kept2 instanceof Error)) return open(id, { ...kept2, key: id });
  let source = await storedSource(id);
  if (!source) throw kept2 || new Refusal(t2("packs.draft-gone"));
  open(id, source);
}
function closeDraft() {
  clearToast(), openDraft.value = null, setOpenDraftId(PAGE, null), forgetUneditedSources(null);
}

// client/src/pages/packs/dropped-files.ts
function takeDroppedFiles(onFile) {
  return listen(["dragover", "drop"], (drag) => {
    var _a4;
    if (!((_a4 = drag.dataTransfer) != null && _a4.types.includes("Files")) || drag.target.matches("[type=file]"))
      return;
    drag.preventDefault();
    let [file] = drag.dataTransfer.files;
    drag.type === "drop" && file && attempt(() => onFile(file));
  });
}

// client/src/games/enigma/lobby/pack-names.ts
var packName = ({ name }) => name || t2("packs.pasted");
function isNewestOfItsName(pack, packs) {
  let others = packs.filter(({ key: key3, name }) => name === pack.name && key3 !== pack.key);
  return others.length > 0 && others.every(({ saved }) => saved < pack.saved);
}

// client/src/pages/packs/pack-menu.tsx
var LONGEST_NAME4 = 100, FILE_ENDING = /\.[a-z]{2,4}$/i, kept = y3([]);
async function fetchKept() {
  kept.value = await api("packs");
}
async function change(route, body) {
  let changed = await api(`packs/${route}`, body);
  kept.value = kept.value.map((pack) => pack.key === changed.key ? changed : pack);
}
var openPackMenu = (pack) => openDialog(t2("packs.menu"), () => /* @__PURE__ */ a4(Menu, { pack: kept.value.find(({ key: key3 }) => key3 === pack.key) ?? pack }));
function Menu({ pack }) {
  let { key: key3, link } = pack, name = packName(pack), exportAs = (format2) => download(`packs/${key3}/export/${format2}`, `${name.replace(FILE_ENDING, "")}.${format2}`), remove2 = async () => {
    await api("packs/forget", { key: key3 }), kept.value = kept.value.filter((other) => other.key !== key3), closeDialog(), toast(t2("packs.removed", { name }), () => api("packs/restore", { key: key3 }).then(fetchKept));
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("packs.name"),
        verb: t2("packs.rename"),
        initial: name,
        input: { maxLength: LONGEST_NAME4 },
        onSubmit: (typed) => change("rename", { key: key3, name: typed }).then(closeDialog)
      }
    ),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => exportAs("xlsx"), children: t2("packs.export-xlsx") }),
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => exportAs("json"), children: t2("packs.export-json") })
    ] }),
    link && /* @__PURE__ */ a4(Link, { token: link }),
    /* @__PURE__ */ a4(Button, { icon: link ? "lock" : "link", onPress: () => change(link ? "unshare" : "share", { key: key3 }), children: link ? t2("packs.unshare") : t2("packs.share") }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.share-how") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "trash", onPress: remove2, children: t2("packs.remove", { name }) })
  ] });
}
function Link({ token }) {
  let { link, reachable } = useShareable(`packs?shared=${token}`);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Copyable, { label: t2("packs.link"), text: link, verb: t2("invite.copy") }),
    !reachable && /* @__PURE__ */ a4("p", { class: "warning", children: t2("invite.only-here") }),
    /* @__PURE__ */ a4(NetworkButtons, {})
  ] });
}

// client/src/pages/packs/editor/card-fields.ts
var lines = (text) => text.split(`
`).map(tidy).filter(Boolean), tidy = (text) => text.trim().replace(/\s+/g, " ");
function fieldsOf({ question, answer, also, clues, level, choices }) {
  let named = (text) => choices.includes(text) ? text : choices.find((choice) => choice.toLowerCase() === text.toLowerCase()), right = [answer, ...also].map(named);
  return {
    question,
    answer,
    level,
    also: also.filter((text) => !named(text)).join(`
`),
    clues: clues.join(`
`),
    choices: choices.map((text) => ({ text, right: right.includes(text) }))
  };
}
function cardOf(fields) {
  let choices = fields.choices.map(({ text, right }) => ({ text: tidy(text), right })).filter(({ text }) => text), ticked = choices.filter(({ right }) => right).map(({ text }) => text), typed = tidy(fields.answer), answer = fields.choices.length === 0 || ticked.includes(typed) ? typed : ticked[0] ?? "";
  return {
    question: tidy(fields.question),
    answer,
    also: [...ticked.filter((text) => text !== answer), ...lines(fields.also)],
    clues: lines(fields.clues),
    level: fields.level,
    choices: choices.length === 1 && answer ? [] : choices.map(({ text }) => text),
    id: null
  };
}

// client/src/pages/packs/editor/card-form.tsx
var addCard = (draft) => openCard(draft, draft.rows.value.length, BLANK);
function openCard(draft, firstRow, firstCard) {
  let isNew = firstRow >= draft.rows.value.length;
  openDialog(isNew ? t2("packs.add") : t2("packs.edit-card"), () => {
    let [{ row, card }, setOpen] = s2({ row: firstRow, card: firstCard });
    return /* @__PURE__ */ a4(CardForm, { draft, row, card, onAnother: isNew ? () => {
      draft.finishTyping(), announce(t2("packs.cards", { cards: draft.listed.value.length })), setOpen({ row: draft.rows.value.length, card: BLANK });
    } : null }, row);
  });
}
function CardForm({ draft, row, card, onAnother }) {
  let [fields, setFields] = s2(() => fieldsOf(card)), [doubt] = s2(() => {
    var _a4;
    return (_a4 = draft.listed.value.find((each) => each.row === row)) == null ? void 0 : _a4.doubt;
  }), form = _2(null);
  d2(() => (queueMicrotask(() => {
    var _a4, _b;
    return (_b = (_a4 = form.current) == null ? void 0 : _a4.querySelector("textarea")) == null ? void 0 : _b.focus();
  }), () => draft.finishTyping()), []);
  let change2 = (changes) => {
    let changed = { ...fields, ...changes };
    setFields(changed), draft.type(row, cardOf(changed));
  }, done = (submitting) => {
    submitting.preventDefault(), (doubt || !draft.rows.value[row]) && change2({}), closeDialog();
  }, text = (name) => /* @__PURE__ */ a4(
    Lines,
    {
      label: t2(`packs.field.${name}`),
      value: fields[name],
      onInput: (typed) => change2({ [name]: typed })
    }
  );
  return /* @__PURE__ */ a4("form", { ref: form, class: "stack card-form", onSubmit: done, children: [
    doubt && /* @__PURE__ */ a4("p", { class: "warning", children: doubt }),
    text("question"),
    fields.choices.length === 0 && /* @__PURE__ */ a4("label", { class: "pack-field", children: [
      t2("packs.field.answer"),
      /* @__PURE__ */ a4(
        "input",
        {
          dir: "auto",
          value: fields.answer,
          onInput: (event) => change2({ answer: event.currentTarget.value })
        }
      )
    ] }),
    /* @__PURE__ */ a4(Choices, { fields, change: change2 }),
    (fields.choices.length === 0 || fields.also) && text("also"),
    text("clues"),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("packs.field.level"),
        value: fields.level,
        choices: [[null, t2("packs.no-level")], ...cardLevels()],
        onChange: (level) => change2({ level })
      }
    ),
    /* @__PURE__ */ a4("div", { class: "row even pack-verdict", children: [
      onAnother && /* @__PURE__ */ a4(Button, { onPress: onAnother, children: t2("packs.add-another") }),
      /* @__PURE__ */ a4(Button, { look: "primary", children: t2("packs.done") })
    ] })
  ] });
}
function Lines({
  label,
  value,
  onInput
}) {
  let id = j2();
  return /* @__PURE__ */ a4("div", { class: "pack-field", children: [
    /* @__PURE__ */ a4("label", { for: id, children: label }),
    /* @__PURE__ */ a4(
      "textarea",
      {
        id,
        dir: "auto",
        rows: 3,
        value,
        onInput: (event) => onInput(event.currentTarget.value)
      }
    )
  ] });
}
function Choices({ fields, change: change2 }) {
  let { choices, answer } = fields, group = _2(null), set = (index, changes) => change2({ choices: choices.map((choice, at2) => at2 === index ? { ...choice, ...changes } : choice) }), add = () => {
    let before = choices.length > 0 ? choices : [{ text: answer, right: !0 }];
    change2({ choices: [...before, { text: "", right: !1 }] });
    let fields2 = () => {
      var _a4;
      return [...((_a4 = group.current) == null ? void 0 : _a4.querySelectorAll("[type=text]")) ?? []];
    };
    setTimeout(
      () => {
        var _a4;
        return (_a4 = fields2().find(({ value }) => !value)) == null ? void 0 : _a4.focus();
      }
    );
  }, remove2 = (index) => {
    var _a4;
    let left = choices.filter((_5, at2) => at2 !== index);
    change2(left.length > 1 ? { choices: left } : { choices: [], answer: ((_a4 = left[0]) == null ? void 0 : _a4.text) ?? "" });
  };
  return /* @__PURE__ */ a4($, { children: [
    choices.length > 0 && /* @__PURE__ */ a4("fieldset", { ref: group, class: "pack-choices", children: [
      /* @__PURE__ */ a4("legend", { children: t2("packs.field.choices") }),
      choices.map(({ text, right }, index) => /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("label", { children: /* @__PURE__ */ a4(
          "input",
          {
            type: "checkbox",
            "aria-label": t2("packs.choice.right", { number: index + 1 }),
            checked: right,
            onChange: () => set(index, { right: !right })
          }
        ) }),
        /* @__PURE__ */ a4(
          "input",
          {
            type: "text",
            dir: "auto",
            "aria-label": t2("packs.choice.text", { number: index + 1 }),
            value: text,
            onInput: (event) => set(index, { text: event.currentTarget.value })
          }
        ),
        /* @__PURE__ */ a4(
          Button,
          {
            look: "quiet",
            icon: "minus",
            label: t2("packs.choice.remove", { number: index + 1 }),
            onPress: () => remove2(index)
          }
        )
      ] }, index))
    ] }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "plus", onPress: add, children: t2("packs.choice.add") })
  ] });
}

// client/src/pages/packs/editor/pages.tsx
function usePages(items, size, label, onTurn) {
  let [wanted, setPage] = s2(0), last = Math.max(0, Math.ceil(items.length / size) - 1), page = Math.min(wanted, last), shown2 = items.slice(page * size, (page + 1) * size), button = (icon, to) => /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      repeats: !0,
      icon,
      label: t2(`packs.page.${icon}`),
      disabled: to === page || to < 0 || to > last,
      onPress: () => {
        setPage(to), onTurn == null || onTurn();
      }
    }
  ), pager = last > 0 && /* @__PURE__ */ a4("nav", { class: "pack-pages", "aria-label": label, children: [
    button("first", 0),
    button("back", page - 1),
    /* @__PURE__ */ a4("p", { class: "note", "aria-live": "polite", children: t2("packs.page.number", { page: page + 1, pages: last + 1 }) }),
    button("forward", page + 1),
    button("last", last)
  ] });
  return { shown: shown2, pager, setPage };
}

// client/src/pages/packs/editor/card-list.tsx
var CARDS_A_PAGE = 20, FEWEST_TO_SEARCH = 6, searchable = /* @__PURE__ */ new WeakMap(), withoutAccents = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
function matching(cards, search) {
  let words = withoutAccents(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return cards;
  let found2 = cards.filter(({ card, number: number2 }) => {
    let { question, answer, also, clues, choices } = card, text = searchable.get(card) ?? withoutAccents([question, answer, also, clues, choices].join(`
`));
    return searchable.set(card, text), number2 !== Number(search) && words.every((word) => text.includes(word));
  });
  return [...cards.filter(({ number: number2 }) => number2 === Number(search)), ...found2];
}
function CardList({ draft }) {
  let cards = draft.listed.value, [search, setSearch] = s2(""), [onlyDoubts, setOnlyDoubts] = s2(!1), doubtful = A2(() => cards.filter(({ doubt }) => doubt), [cards]), among = onlyDoubts && doubtful.length > 0 ? doubtful : cards, found2 = A2(() => matching(among, search), [among, search]), list = _2(null), { shown: shown2, pager, setPage } = usePages(found2, CARDS_A_PAGE, t2("packs.card-list"), () => {
    var _a4, _b, _c;
    (_b = (_a4 = list.current) == null ? void 0 : _a4.querySelector("button")) == null || _b.focus({ preventScroll: !0 }), (_c = list.current) == null || _c.scrollIntoView();
  });
  y2(() => setPage(0), [search, onlyDoubts]);
  let rows = draft.rows.value.length, rowsBefore = _2(rows);
  return y2(() => {
    rows > rowsBefore.current && setPage(Math.floor(found2.length / CARDS_A_PAGE)), rowsBefore.current = rows;
  }, [rows]), /* @__PURE__ */ a4($, { children: [
    doubtful.length > 0 && /* @__PURE__ */ a4("div", { class: "pack-doubts", children: /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("packs.only-doubts", { cards: doubtful.length }),
        value: onlyDoubts,
        onChange: setOnlyDoubts
      }
    ) }),
    (cards.length >= FEWEST_TO_SEARCH || search) && /* @__PURE__ */ a4(
      "input",
      {
        type: "search",
        dir: "auto",
        "aria-label": t2("packs.search"),
        placeholder: t2("packs.search"),
        value: search,
        onInput: (event) => setSearch(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a4("p", { class: search ? "note" : "unseen", "aria-live": "polite", children: search && t2("packs.found", { cards: found2.length, skipped: 0 }) }),
    /* @__PURE__ */ a4("ol", { ref: list, class: "bare-list pack-cards", "aria-label": t2("packs.card-list"), children: shown2.map((entry, index) => /* @__PURE__ */ a4(Row2, { draft, ...entry }, index)) }),
    pager
  ] });
}
function Row2({ draft, row, number: number2, card, doubt }) {
  let { answer, choices } = fieldsOf(card), drop = () => {
    let edit = { row, card: null };
    draft.edit(edit), toast(t2("packs.dropped", { number: number2 }), () => draft.takeBack(edit));
  };
  return /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4("button", { type: "button", class: "pack-card", onClick: () => openCard(draft, row, card), children: [
      /* @__PURE__ */ a4("small", { children: number(number2) }),
      " ",
      /* @__PURE__ */ a4("span", { class: "asks", dir: "auto", children: card.question }),
      " ",
      /* @__PURE__ */ a4("span", { class: "answers", dir: "auto", children: [
        (choices.length > 0 ? choices : [{ text: answer, right: !0 }]).map(
          ({ text, right }, index) => text && (right ? /* @__PURE__ */ a4("b", { children: [
            choices.length > 0 && /* @__PURE__ */ a4(Icon, { name: "check" }),
            text,
            " "
          ] }, index) : /* @__PURE__ */ a4("span", { children: [
            text,
            " "
          ] }, index))
        ),
        choices.length === 0 && card.also.map((text) => /* @__PURE__ */ a4("span", { children: [
          text,
          " "
        ] }, text))
      ] }),
      doubt && /* @__PURE__ */ a4("span", { class: "doubt", children: [
        /* @__PURE__ */ a4(Icon, { name: "flag" }),
        doubt
      ] })
    ] }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "trash", label: t2("packs.drop", { number: number2 }), onPress: drop })
  ] });
}

// client/src/pages/packs/editor/reading.tsx
var LONGEST_SAMPLE = 30, SKIPS_A_PAGE = 3;
function Notes({ draft }) {
  var _a4;
  let notes = (_a4 = draft.source.file) == null ? void 0 : _a4.preview.note_messages.filter(({ code: code4 }) => code4 !== "pack.note.doubts");
  return notes != null && notes.length ? /* @__PURE__ */ a4("ul", { class: "bare-list note", children: notes.map((note) => /* @__PURE__ */ a4("li", { children: worded(note) }, worded(note))) }) : null;
}
function ColumnChoices({ draft }) {
  let { file, name } = draft.source;
  if (!(file != null && file.preview.table)) return null;
  let { headings, samples, chosen: chosen2, ambiguous } = file.preview.table, { question, answer } = chosen2, choose = (columns) => openFile(new Blob([file.bytes]), name, columns), choices = headings.map((heading, index) => {
    var _a4;
    let sample = (heading || ((_a4 = samples[0]) == null ? void 0 : _a4[index]) || "").slice(0, LONGEST_SAMPLE);
    return [index, t2("packs.column", { column: index + 1, sample })];
  });
  return /* @__PURE__ */ a4("div", { class: "stack pack-columns", children: [
    ambiguous && !file.columnsChosen && /* @__PURE__ */ a4("p", { class: "warning", children: t2("packs.ambiguous") }),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("packs.questions-in"),
        value: question,
        choices,
        onChange: (column) => choose({ question: column, answer: column === answer ? question : answer })
      }
    ),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("packs.answers-in"),
        value: answer,
        choices,
        onChange: (column) => choose({ answer: column, question: column === question ? answer : question })
      }
    ),
    draft.edits.value.length > 0 && /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.columns-start-again") })
  ] });
}
function SkippedLines({ draft }) {
  let { shown: shown2, pager } = usePages(draft.skipped.value, SKIPS_A_PAGE, t2("packs.skipped-lines"));
  return shown2.length === 0 ? null : /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("ul", { class: "bare-list skipped-lines", "aria-label": t2("packs.skipped-lines"), children: shown2.map(({ row, line, reason_message, question, answer }) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("p", { class: "warning", children: t2("packs.skipped", { line, reason: reason_message }) }),
        /* @__PURE__ */ a4("p", { class: "note one-line", dir: "auto", children: question || answer })
      ] }),
      /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => openCard(draft, row, { ...BLANK, question, answer }), children: t2("packs.make-card") })
    ] }, row)) }),
    pager
  ] });
}

// client/src/pages/packs/editor/editor.tsx
function Editor2({ draft, verb, onChosen }) {
  var _a4;
  let cards = draft.listed.value.length, { file, shared: shared2 } = draft.source, columnsFirst = (file == null ? void 0 : file.columnsChosen) || ((_a4 = file == null ? void 0 : file.preview.table) == null ? void 0 : _a4.ambiguous), [run2, saving] = useOnceAtATime();
  y2(() => openFirstCard(draft), []), y2(() => listen(["storage"], () => draft.load()), []), y2(() => listen(["beforeunload"], (leaving) => draft.atRisk.value && leaving.preventDefault()), []);
  let turn = () => {
    draft.edit("turn"), announce(t2("packs.turned"));
  }, save = () => (clearToast(), draft.save()), keep2 = async () => {
    await save(), closeDraft(), toast(t2("packs.saved"));
  }, choose = async () => {
    let pack = await save();
    setOpenDraftId(PAGE, null), await Promise.resolve(onChosen(pack)).finally(closeDraft);
  };
  return (
    // Nothing can be changed during a save, which would forget it.
    /* @__PURE__ */ a4("fieldset", { class: "pack-editor", disabled: saving, "aria-busy": saving, children: /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4("div", { class: "pack-name", children: [
        /* @__PURE__ */ a4(Button, { look: "quiet", icon: "back", label: t2("packs.back"), onPress: closeDraft }),
        /* @__PURE__ */ a4(
          "input",
          {
            "aria-label": t2("packs.name"),
            placeholder: t2("packs.pasted"),
            dir: "auto",
            maxLength: LONGEST_NAME4,
            value: draft.name.value,
            onInput: (event) => draft.rename(event.currentTarget.value)
          }
        )
      ] }),
      /* @__PURE__ */ a4("p", { class: "lead", "aria-live": "polite", children: file ? t2("packs.found", { cards, skipped: draft.skipped.value.length }) : t2("packs.cards", { cards }) }),
      draft.atRisk.value && /* @__PURE__ */ a4("p", { class: "warning", children: t2("packs.at-risk") }),
      shared2 && /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.shared-with-you") }),
      /* @__PURE__ */ a4(Notes, { draft }),
      columnsFirst && /* @__PURE__ */ a4(ColumnChoices, { draft }),
      /* @__PURE__ */ a4(SkippedLines, { draft }),
      /* @__PURE__ */ a4("div", { class: "pack-tools", children: [
        /* @__PURE__ */ a4(Button, { look: "quiet", icon: "plus", onPress: () => addCard(draft), children: t2("packs.add") }),
        /* @__PURE__ */ a4(Button, { look: "quiet", icon: "swap", disabled: cards === 0, onPress: turn, children: t2("packs.turn") })
      ] }),
      /* @__PURE__ */ a4(CardList, { draft }),
      (file == null ? void 0 : file.preview.table) && !columnsFirst && /* @__PURE__ */ a4(Fold, { title: t2("packs.other-columns"), children: /* @__PURE__ */ a4(ColumnChoices, { draft }) }),
      /* @__PURE__ */ a4("div", { class: "row even pack-verdict", children: [
        /* @__PURE__ */ a4(
          Button,
          {
            look: "quiet",
            icon: "undo",
            label: t2("ui.undo"),
            disabled: draft.edits.value.length === 0,
            onPress: () => draft.takeBack(draft.edits.value[draft.edits.value.length - 1])
          }
        ),
        /* @__PURE__ */ a4(Button, { disabled: cards === 0, onPress: () => run2(keep2), children: shared2 ? t2("packs.keep-copy") : t2("packs.save") }),
        /* @__PURE__ */ a4(Button, { look: "primary", disabled: cards === 0, onPress: () => run2(choose), children: verb })
      ] })
    ] }) })
  );
}
function openFirstCard(draft) {
  draft.typing ? openCard(draft, draft.typing.row, draft.typing.card) : draft.rows.value.length === 0 && addCard(draft);
}

// client/src/pages/packs/library.tsx
function Library({ onChosen }) {
  return y2(() => {
    attempt(fetchKept);
  }, []), /* @__PURE__ */ a4("div", { class: "stack pack-library", children: [
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(FilePicker, { label: t2("packs.file"), onPick: (file) => openFile(file, file.name) }),
      /* @__PURE__ */ a4(Button, { icon: "pencil", onPress: openBlank, children: t2("packs.write") })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.how") }),
    /* @__PURE__ */ a4(Unsaved, {}),
    kept.value.length > 0 && /* @__PURE__ */ a4("ul", { class: "bare-list kept-packs", "aria-label": t2("packs.kept"), children: kept.value.map((pack) => /* @__PURE__ */ a4(Kept2, { pack, onPress: () => onChosen(pack) }, pack.key)) }),
    /* @__PURE__ */ a4(Paste, {})
  ] });
}
function Kept2({ pack, onPress }) {
  let { key: key3, cards, saved, link } = pack, name = packName(pack);
  return /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4(Button, { class: "kept-pack", onPress, children: [
      /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: name }),
      isNewestOfItsName(pack, kept.value) && /* @__PURE__ */ a4("span", { class: "newest", children: t2("packs.newest") }),
      /* @__PURE__ */ a4("small", { children: t2("packs.detail", { cards, when: dateAndTime(saved), shared: !!link }) })
    ] }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "pencil", label: t2("packs.edit", { name }), onPress: () => reopen(key3) }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "more", label: t2("packs.more", { name }), onPress: () => openPackMenu(pack) })
  ] });
}
function Unsaved() {
  let redraw = useRedraw(), drafts = Object.entries(unsavedWork()).sort(([, one], [, other]) => other.touched - one.touched), discard = (id, work) => {
    storeWork(id, null), redraw(), toast(t2("packs.discarded"), () => storeWork(id, work) && redraw());
  };
  return drafts.length === 0 ? null : /* @__PURE__ */ a4("ul", { class: "bare-list kept-packs", children: drafts.map(([id, work]) => /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4(Button, { class: "kept-pack unsaved", onPress: () => reopen(id), children: [
      /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: packName(work) }),
      /* @__PURE__ */ a4("small", { children: t2("packs.unsaved", { when: dateAndTime(work.touched) }) })
    ] }),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "trash",
        label: t2("packs.discard", { name: packName(work) }),
        onPress: () => discard(id, work)
      }
    )
  ] }, id)) });
}
function Paste() {
  let [text, setText] = s2(() => stored("pasted-riddles", "", "sessionStorage")), id = j2(), type = (typed) => {
    setText(typed), store("pasted-riddles", typed || null, "sessionStorage");
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "pack-field", children: [
      /* @__PURE__ */ a4("label", { for: id, children: t2("packs.paste") }),
      /* @__PURE__ */ a4(
        "textarea",
        {
          id,
          dir: "auto",
          rows: 4,
          placeholder: t2("packs.example"),
          value: text,
          onInput: (event) => type(event.currentTarget.value)
        }
      )
    ] }),
    /* @__PURE__ */ a4(Button, { look: "primary", disabled: !text.trim(), onPress: () => openFile(new Blob([text]), ""), children: t2("packs.read") })
  ] });
}

// client/src/pages/packs/chooser.tsx
function PackChooser({ verb, onChosen, opening }) {
  let [loading, setLoading] = s2(!0);
  y2(() => {
    let left = openDraftId(PAGE);
    return attempt(opening ?? (() => left && reopen(left).finally(() => openDraft.peek() || closeDraft()))).then(
      () => setLoading(!1)
    ), takeDroppedFiles((file) => openFile(file, file.name));
  }, []);
  let choose = ({ key: key3, name, cards }) => onChosen({ key: key3, name, cards }), draft = openDraft.value;
  return draft ? /* @__PURE__ */ a4(Editor2, { draft, verb, onChosen: choose }, draft.id) : loading ? null : /* @__PURE__ */ a4(Library, { onChosen: choose });
}

// client/src/pages/packs/packs-page.tsx
var query2 = new URLSearchParams(location.search), [code2, key, shared] = ["table", "key", "shared"].map(
  (name) => encodeURIComponent(query2.get(name) ?? "")
), lobby = `./${code2}?key=${key}`, bringing = (pack) => ({ type: "configure", game: "enigma", options: { riddles: { pack } } });
function PacksPage() {
  let connection = A2(stayAtTable, []);
  useTitle(t2("packs.title"));
  let play = async (pack) => {
    let request = bringing(pack);
    !connection || connection.refusal.value ? await hostTable("enigma", request) : await connection.send(request) && await goTo(lobby);
  }, back = code2 && /* @__PURE__ */ a4(LinkButton, { look: "quiet", icon: "back", href: lobby, children: t2("packs.to-table") });
  return /* @__PURE__ */ a4(Frame, { tools: back, children: /* @__PURE__ */ a4("main", { class: "packs-page page-column stack", tabIndex: -1, children: [
    /* @__PURE__ */ a4("h2", { class: openDraft.value ? "unseen" : "", children: t2("packs.title") }),
    (connection == null ? void 0 : connection.trouble.value) && /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: connection.trouble.value }),
    /* @__PURE__ */ a4(PackChooser, { verb: t2("packs.play"), onChosen: play, opening: shared ? followLink : void 0 })
  ] }) });
}
function stayAtTable() {
  if (!code2) return null;
  let inLobby = y3(null), connection = new Connection(`api/tables/${code2}/socket?patches=all&key=${key}`, {
    onView({ lobby: lobby2, hosting }) {
      var _a4;
      inLobby.value = hosting && ((_a4 = lobby2 == null ? void 0 : lobby2.options.riddles) == null ? void 0 : _a4.pack) || null;
    },
    onHello() {
    },
    onRefusal: toast
  });
  return x3(() => {
    let was = inLobby.value, now = was && kept.value.find(({ key: key3, earlier }) => [key3, ...earlier].includes(was.key));
    now && (now.key !== was.key || now.name !== was.name) && f3(() => connection.send(bringing({ key: now.key, name: now.name, cards: now.cards })));
  }), connection;
}
async function followLink() {
  await openShared(query2.get("shared") ?? ""), history.replaceState(history.state, "", "packs");
}

// client/src/net/use-fetched.ts
function useFetched(path, fetchPath = api) {
  let [answer, setAnswer] = s2({}), questions = _2(0), reload = async () => {
    let question = ++questions.current;
    if (path === null) return;
    let found2 = await fetchPath(path).then(
      (value) => ({ value }),
      (refusal) => ({ refusal })
    );
    question === questions.current && setAnswer({ path, ...found2 });
  };
  return y2(() => {
    reload();
  }, [path]), { ...answer.path === path ? answer : {}, reload };
}

// client/src/pages/table/menu/delete-table.tsx
function DeleteTable({ route, onDeleted }) {
  let remove2 = async () => {
    await api(route, {}).catch((error) => {
      if (error.code !== "table.missing") throw error;
    }), onDeleted == null || onDeleted();
  };
  return /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "trash",
      onPress: () => confirmFirst(t2("menu.delete"), t2("menu.delete-warning"), remove2),
      children: t2("menu.delete")
    }
  );
}

// client/src/pages/report/questions.tsx
var ICONS3 = { right: "check", allowed: "check", wrong: "cross", none: "minus" };
function Questions({ report, named }) {
  let { compare } = new Intl.Collator(LANGUAGE, { numeric: !0 }), namesOf = ({ pupils }) => listed(pupils.map((at2) => report.pupils[at2].name).sort(compare));
  return /* @__PURE__ */ a4("section", { class: "report-questions stack", children: [
    /* @__PURE__ */ a4("h3", { children: t2("report.hardest-first") }),
    /* @__PURE__ */ a4("ol", { class: "bare-list", children: report.questions.map((question, index) => /* @__PURE__ */ a4(QuestionCard, { question, beside: /* @__PURE__ */ a4(Share, { question }), children: question.answers.map((like, at2) => /* @__PURE__ */ a4(AnswerLine, { like, children: [
      /* @__PURE__ */ a4("b", { class: "how-many", children: number(like.pupils.length) }),
      named && /* @__PURE__ */ a4("span", { class: "who note", children: namesOf(like) })
    ] }, at2)) }, index)) })
  ] });
}
var QuestionCard = ({ question, beside: beside2, children }) => /* @__PURE__ */ a4("li", { class: "question-card", children: [
  /* @__PURE__ */ a4("div", { class: "question-top", children: [
    /* @__PURE__ */ a4("span", { class: "note", children: t2("report.number", { number: question.number }) }),
    beside2
  ] }),
  /* @__PURE__ */ a4("p", { class: "question-text", dir: "auto", children: question.question }),
  /* @__PURE__ */ a4("p", { class: "question-answer", children: t2("report.answer", { answer: question.answer }) }),
  /* @__PURE__ */ a4("ul", { class: "bare-list", children })
] });
function AnswerLine({
  like: { mark, guess, clue },
  children
}) {
  let marked = clue ? t2("report.with-clue", { mark }) : t2(`report.mark.${mark}`), plain2 = (mark === "right" || mark === "wrong") && !clue;
  return /* @__PURE__ */ a4("li", { class: "answer-line", "data-mark": mark, children: [
    /* @__PURE__ */ a4(Icon, { name: ICONS3[mark] }),
    /* @__PURE__ */ a4("span", { children: [
      mark !== "none" && /* @__PURE__ */ a4("bdi", { children: guess ?? t2("report.aloud") }),
      " ",
      /* @__PURE__ */ a4("i", { class: plain2 ? "unseen" : "note", children: marked })
    ] }),
    children
  ] });
}
var Share = ({ question: { tally } }) => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("span", { class: "share-bar", style: { "--share": tally.solved / tally.asked } }),
  /* @__PURE__ */ a4("b", { children: t2("report.solved", tally) })
] });

// client/src/pages/report/pupils.tsx
function Pupils({ report }) {
  let { compare } = new Intl.Collator(LANGUAGE, { numeric: !0 }), byName = [...report.pupils].sort((one, other) => compare(one.name, other.name));
  return /* @__PURE__ */ a4("section", { class: "report-pupils stack", children: [
    /* @__PURE__ */ a4("h3", { children: t2("report.players") }),
    /* @__PURE__ */ a4("table", { children: [
      /* @__PURE__ */ a4("thead", { children: /* @__PURE__ */ a4("tr", { children: ["name", "solved", "percent", "with-clue", "unanswered"].map((column) => /* @__PURE__ */ a4("th", { scope: "col", children: t2(`report.column.${column}`) }, column)) }) }),
      /* @__PURE__ */ a4("tbody", { children: byName.map((pupil) => {
        let { name, tally } = pupil, index = report.pupils.indexOf(pupil);
        return /* @__PURE__ */ a4("tr", { children: [
          /* @__PURE__ */ a4("th", { scope: "row", children: /* @__PURE__ */ a4(
            "button",
            {
              type: "button",
              onClick: () => openDialog(name, () => /* @__PURE__ */ a4(OwnAnswers, { report, pupil: index })),
              children: /* @__PURE__ */ a4("bdi", { children: name })
            }
          ) }),
          /* @__PURE__ */ a4("td", { children: t2("report.solved", tally) }),
          /* @__PURE__ */ a4("td", { children: tally.asked > 0 && percent(tally.solved / tally.asked) }),
          /* @__PURE__ */ a4("td", { children: number(tally.with_clue) }),
          /* @__PURE__ */ a4("td", { children: number(tally.unanswered) })
        ] }, index);
      }) })
    ] })
  ] });
}
function OwnAnswers({ report, pupil }) {
  let inOrder = [...report.questions].sort((one, other) => one.number - other.number);
  return /* @__PURE__ */ a4("ol", { class: "bare-list", children: inOrder.map((question, index) => {
    let like = question.answers.find(({ pupils }) => pupils.includes(pupil));
    return like && /* @__PURE__ */ a4(QuestionCard, { question, children: /* @__PURE__ */ a4(AnswerLine, { like }) }, index);
  }) });
}

// client/src/pages/report/game-report.tsx
function GameReport({ game, title, tableKey, deleteTable, children }) {
  let route = (file = "") => `tables/${game.code}/reports/${game.began}${file}?key=${tableKey}`, { value: report, refusal, reload } = useFetched(route()), [named, setNamed] = s2(!0), day = new Date(1e3 * game.ended).toISOString().slice(0, 10), save = (kind) => download(route(`/${kind}`), `clew-${day}-${game.code}-${game.began}.${kind}`);
  return /* @__PURE__ */ a4("main", { class: "report page-column stack", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "report-head", children: [
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("h2", { children: title }),
        /* @__PURE__ */ a4("p", { role: "status", children: (refusal == null ? void 0 : refusal.message) ?? (report ? summaryOf(report) : t2("report.working")) })
      ] }),
      /* @__PURE__ */ a4("div", { class: "row report-controls", children: [
        children,
        refusal && /* @__PURE__ */ a4(Button, { onPress: reload, children: t2("review.retry") })
      ] })
    ] }),
    /* @__PURE__ */ a4("div", { class: "row report-controls", children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "download", onPress: () => save("xlsx"), children: t2("report.xlsx") }),
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "download", onPress: () => save("csv"), children: t2("report.csv") }),
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "print", onPress: () => print(), children: t2("report.print") }),
      deleteTable,
      /* @__PURE__ */ a4(Toggle, { label: t2("report.show-names"), value: named, onChange: setNamed })
    ] }),
    report && report.questions.length > 0 && /* @__PURE__ */ a4(Parts, { report, named })
  ] });
}
function Parts({ report, named }) {
  let [shown2, setShown] = s2("questions"), parts = [
    ["questions", t2("report.questions")],
    ["pupils", t2("report.players")]
  ];
  return /* @__PURE__ */ a4($, { children: [
    named && /* @__PURE__ */ a4(Segments, { label: t2("report.show"), unlabelled: !0, value: shown2, onChange: setShown, choices: parts }),
    /* @__PURE__ */ a4("div", { class: "report-parts", "data-shown": named ? shown2 : "questions", children: [
      named && /* @__PURE__ */ a4(Pupils, { report }),
      /* @__PURE__ */ a4(Questions, { report, named })
    ] })
  ] });
}
function summaryOf({ pupils, questions }) {
  if (questions.length === 0) return t2("report.no-questions");
  let total = (count) => pupils.reduce((sum, { tally }) => sum + tally[count], 0);
  return t2("report.summary", {
    players: pupils.length,
    questions: questions.length,
    share: total("solved") / total("asked")
  });
}

// client/src/pages/report/report-page.tsx
var query3 = new URLSearchParams(location.search), _a3, code3 = encodeURIComponent(((_a3 = query3.get("table")) == null ? void 0 : _a3.toUpperCase()) ?? ""), key2 = encodeURIComponent(query3.get("key") ?? "");
function ReportPage() {
  var _a4;
  let [deleted, setDeleted] = s2(!1), games = useFetched(`tables/${code3}/reports?key=${key2}`);
  useTitle(t2("report.page-title")), y2(() => {
    document.documentElement.classList.add("prints-report");
  }, []);
  let deleteTable = /* @__PURE__ */ a4(DeleteTable, { route: `tables/${code3}/delete?key=${key2}`, onDeleted: () => setDeleted(!0) });
  if (deleted) return /* @__PURE__ */ a4(Notice, { text: t2("report.deleted") });
  if (((_a4 = games.refusal) == null ? void 0 : _a4.code) === "table.missing") return /* @__PURE__ */ a4(Gone, { deleteTable });
  if (games.refusal)
    return /* @__PURE__ */ a4(Notice, { text: games.refusal.message, children: games.refusal.code !== "table.owner-only" && /* @__PURE__ */ a4(Button, { onPress: games.reload, children: t2("review.retry") }) });
  if (!games.value) return /* @__PURE__ */ a4(Notice, { text: t2("report.working") });
  if (games.value.length === 0) return /* @__PURE__ */ a4(Notice, { text: t2("report.not-finished"), children: deleteTable });
  let back = /* @__PURE__ */ a4(LinkButton, { look: "quiet", icon: "back", label: t2("review.back-to-table"), href: `${code3}?key=${key2}`, children: t2("review.table") });
  return /* @__PURE__ */ a4(Frame, { class: "report-page", title: t2("report.title"), tools: back, children: /* @__PURE__ */ a4(Games, { games: games.value, deleteTable }) });
}
function Games({ games, deleteTable }) {
  let own = games.filter((each) => each.code === code3), wanted = games.find(
    (each) => each.code === (query3.get("at") ?? code3) && `${each.began}` === query3.get("game")
  ), [game, setGame] = s2(wanted ?? own[own.length - 1] ?? games[0]), nameOf2 = (each) => {
    let when = dateAndTime(each.ended);
    return own.includes(each) ? t2("report.game-at", { number: own.indexOf(each) + 1, when }) : t2("report.pair-at", { names: each.names, when });
  }, choose = (chosen2) => {
    setGame(chosen2), history.replaceState(null, "", `report?table=${code3}&game=${chosen2.began}&at=${chosen2.code}&key=${key2}`);
  };
  return /* @__PURE__ */ a4(GameReport, { game, title: nameOf2(game), tableKey: key2, deleteTable, children: games.length > 1 && /* @__PURE__ */ a4(
    Select,
    {
      label: t2("report.game"),
      unlabelled: !0,
      value: game,
      onChange: choose,
      choices: games.map((each) => [each, nameOf2(each)])
    }
  ) });
}
function Gone({ deleteTable }) {
  let results = useFetched("results").value, left = results == null ? void 0 : results.some((result) => result.owner && [result.code, result.class_code].includes(code3));
  return /* @__PURE__ */ a4(Notice, { text: t2("table.pruned"), children: [
    left && /* @__PURE__ */ a4("p", { children: t2("report.results-left") }),
    left && deleteTable
  ] });
}
var Notice = ({ text, children }) => /* @__PURE__ */ a4(Frame, { title: t2("report.title"), children: /* @__PURE__ */ a4(Narrow, { children: [
  /* @__PURE__ */ a4("p", { class: "lead", role: "status", children: text }),
  children,
  /* @__PURE__ */ a4(LinkButton, { href: "./", children: t2("ui.back-home") })
] }) });

// client/src/pages/table/players.ts
var Players = class {
  /** `lineup` is by place in the game. */
  constructor(lineup) {
    this.lineup = lineup;
    this.name = (place) => this.lineup[place].name;
    this.creature = (place) => this.lineup[place].creature;
    /** Whether a seat is the one and only person at this screen. */
    this.isYou = (place) => place !== null && !this.shared && this.lineup[place].yours;
    /** The arguments of a message that begins `{you, select, true {You…} other {{name}…}}`. */
    this.who = (place) => ({ you: this.isYou(place), name: this.name(place) });
    this.shared = lineup.filter((player) => player.yours).length > 1;
  }
};

// client/src/pages/review/record.ts
var NOT_A_RECORD = /^(json\.|record\.(unreadable|too-large)|(request\.|ui\.file-)too-large)/, NOT_THE_FILES_FAULT = /^(ui\.unreachable|limit\.|request\.|review\.|server\.|database\.)/;
async function openFile2(file, name) {
  var _a4;
  let reviewed = await api("review", file).catch((error) => {
    throw NOT_A_RECORD.test(error.code) ? new Refusal(t2("review.not-a-record", { name })) : /^(record\.other-format|game\.no-such-game)/.test(error.code) ? new Refusal(t2("review.other-version")) : NOT_THE_FILES_FAULT.test(error.code) ? error : new Refusal(t2("review.damaged"));
  }), { game, party, names: names2, creatures, stopped, events, first, changes, rolls, fights, commentary } = reviewed, views = [first];
  for (let change2 of changes) views.push(overlaid(views[views.length - 1], change2));
  let lineup = names2.map((given, place) => ({
    name: given || t2("review.seat", { number: place + 1 }),
    creature: creatures[place],
    yours: !1
  })), excuse = reviewed.no_commentary_message ? worded(reviewed.no_commentary_message) : "";
  return {
    game,
    party,
    rolls,
    fights,
    file,
    stopped,
    excuse,
    players: new Players(lineup),
    events,
    views,
    commentary,
    followed: y3(((_a4 = views[events.length].outcome) == null ? void 0 : _a4.winners[0]) ?? 0)
  };
}
async function openFromTable(query4) {
  let [code4, key3] = ["table", "key"].map((name) => encodeURIComponent(query4.get(name) ?? "")), path = `tables/${code4}/records/${Number(query4.get("game"))}?key=${key3}`, record = await api(path).catch((error) => {
    throw error.code === "table.missing" ? new Refusal(t2("review.table-gone"), GONE) : /^(record\.not-finished|request\.not-found)/.test(error.code) ? new Refusal(t2("review.no-such-game"), GONE) : error;
  });
  return openFile2(new Blob([`${JSON.stringify(record, null, 1)}
`], { type: "application/json" }), "");
}
var GONE = "gone";

// client/src/art/die.tsx
var PIPS = ["4", "08", "048", "0268", "02468", "023568"];
function Die({ sides, face, throwKey }) {
  let label = face ? t2("ui.die-shows", { face }) : t2("ui.die-rolling");
  return /* @__PURE__ */ a4(
    "svg",
    {
      class: `die ${face ? "landing" : "rolling"}`,
      viewBox: "0 0 60 64",
      role: "img",
      "aria-label": label,
      children: sides === 6 ? /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4("rect", { class: "die-edge", x: "3", y: "8", width: "54", height: "54", rx: "12" }),
        /* @__PURE__ */ a4("rect", { class: "die-face", x: "3", y: "3", width: "54", height: "54", rx: "12" }),
        Array.from(PIPS[face - 1] ?? "", Number).map((pip) => /* @__PURE__ */ a4("circle", { cx: 16 + 14 * (pip % 3), cy: 16 + 14 * Math.floor(pip / 3), r: "5.2" }, pip))
      ] }) : /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4("path", { class: "die-edge", d: "M30 10 56 57H4z" }),
        /* @__PURE__ */ a4("path", { class: "die-face", d: "M30 6 56 53H4z" }),
        /* @__PURE__ */ a4("text", { x: "30", y: "48", children: face || "" })
      ] })
    },
    throwKey
  );
}

// client/src/pages/review/party/following.tsx
var LEADERS = 5;
function byPlace({ views }) {
  let { places } = views[views.length - 1];
  return [...places.keys()].sort((one, other) => places[one] - places[other]);
}
var leadersOf = (review) => byPlace(review).slice(0, LEADERS);
function Following({ review, children }) {
  let { players, views, step, followed } = review, { places } = views[step], place = places[followed.value], anyAhead = places.some((each) => each > 1);
  return /* @__PURE__ */ a4("div", { class: "following", children: [
    /* @__PURE__ */ a4("div", { children }),
    /* @__PURE__ */ a4("div", { class: "following-bar", children: [
      /* @__PURE__ */ a4(Creature, { name: players.creature(followed.value) }),
      /* @__PURE__ */ a4(
        Select,
        {
          label: t2("review.party.follow"),
          value: followed.value,
          choices: byPlace(review).map((seat) => [seat, players.name(seat)]),
          onChange: (seat) => followed.value = seat
        }
      ),
      /* @__PURE__ */ a4("b", { children: place && anyAhead && t2("review.party.placed", { place, players: places.length }) })
    ] })
  ] });
}

// client/src/pages/review/party/standings.tsx
function Standings({ review, columns }) {
  let { players, views, followed } = review, { places } = views[views.length - 1];
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("table", { class: "party-standings", children: [
      /* @__PURE__ */ a4("thead", { children: /* @__PURE__ */ a4("tr", { children: [
        /* @__PURE__ */ a4("th", { scope: "col", children: /* @__PURE__ */ a4("h3", { children: t2("review.party.standings") }) }),
        columns.map(([heading]) => /* @__PURE__ */ a4("th", { scope: "col", children: heading }, heading))
      ] }) }),
      /* @__PURE__ */ a4("tbody", { children: byPlace(review).map((seat) => /* @__PURE__ */ a4("tr", { "data-followed": seat === followed.value || void 0, children: [
        /* @__PURE__ */ a4("th", { scope: "row", children: /* @__PURE__ */ a4(
          "button",
          {
            type: "button",
            "aria-pressed": seat === followed.value,
            onClick: () => followed.value = seat,
            children: [
              /* @__PURE__ */ a4("small", { children: t2("result.place", { place: places[seat] }) }),
              " ",
              /* @__PURE__ */ a4(Creature, { name: players.creature(seat) }),
              /* @__PURE__ */ a4("span", { class: "one-line", children: players.name(seat) })
            ]
          }
        ) }),
        columns.map(([heading, figures]) => /* @__PURE__ */ a4("td", { children: number(figures[seat]) }, heading))
      ] }, seat)) })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("review.party.tap-to-follow") })
  ] });
}

// client/src/art/creature-colours.ts
var CREATURE_COLOURS = {
  owl: "#f6b93b",
  fish: "#4cc3e8",
  octopus: "#f58fd6",
  bee: "#b5dc5a",
  fox: "#ff8a4c",
  tortoise: "#5fd6b0",
  crab: "#ff6464",
  dolphin: "#8ea6ff",
  snake: "#3fbf55",
  frog: "#f7f06a",
  hare: "#f7f1e8",
  cat: "#c58cff",
  ram: "#9fe3f0",
  boar: "#f4a9a0",
  horse: "#b7b2f7",
  lion: "#c9f0d8",
  swan: "#6fb7ff",
  rooster: "#ffe2a8",
  peacock: "#37c9c9",
  butterfly: "#ffb3d1",
  snail: "#cfe8a0",
  spider: "#e4e0ee",
  scorpion: "#ffb8e6",
  bat: "#ffb04f",
  stag: "#8fd08a",
  elephant: "#b8c7d6",
  hedgehog: "#d4e04a",
  mouse: "#fff0b0",
  squirrel: "#f59b6c",
  seahorse: "#8ef0dc",
  starfish: "#ff9eb0",
  jellyfish: "#5fd0e0",
  whale: "#ffe14d",
  lizard: "#ffa98f",
  beetle: "#6fdcb8",
  dragonfly: "#d9a6f5",
  heron: "#dcefff",
  camel: "#f2cf7a",
  bear: "#d6a071",
  monkey: "#9be06a"
};

// client/src/games/enigma/review/commentary.ts
var commentaryOf = (review) => review.commentary;
function ledgerOf(commentary, seat) {
  let { measure, values, luck, mistakes, others_luck, others_choices, blocking, turns_ended } = commentary, byChance = measure === "chance", own = [
    ["luck", luck[seat]],
    ["choices", -mistakes[seat]]
  ], gains = byChance ? [...own, ["others-luck", others_luck[seat]], ["others-choices", others_choices[seat]]] : [["turns", turns_ended[seat]], ...own, ["swaps", others_choices[seat]]];
  Math.abs(blocking[seat]) >= 0.05 && gains.push(["blocking", blocking[seat]]), commentary.resignation[seat] && gains.push(["resignation", commentary.resignation[seat]]);
  let scale = byChance ? 1e3 : 10, [start2, end] = [values[0], values[values.length - 1]].map((each) => Math.round(scale * each[seat])), exact = gains.map(([, gain]) => (byChance ? scale : -scale) * gain), amounts = roundedToSum(exact, end - start2);
  return { start: start2, end, parts: gains.map(([cause], index) => ({ cause, amount: amounts[index] })) };
}
function roundedToSum(exact, sum) {
  let rounded = exact.map((value) => Math.round(value) || 0), short = sum - rounded.reduce((total, value) => total + value, 0), sign = Math.sign(short);
  for (let left = Math.abs(short); left > 0; left--) {
    let claims = exact.map(
      (value, index) => Math.abs(value - Math.round(value)) < 1e-6 ? -Number.MAX_VALUE : sign * (value - rounded[index])
    );
    rounded[claims.indexOf(Math.max(...claims))] += sign;
  }
  return rounded;
}

// client/src/games/enigma/review/picture.tsx
function Picture({ review }) {
  var _a4, _b, _c;
  let { players, events, views, step } = review, seat = ((_a4 = events[step - 1]) == null ? void 0 : _a4.seat) ?? views[step].turn, better = (_c = (_b = commentaryOf(review)) == null ? void 0 : _b.costliest.find(({ event }) => event + 1 === step)) == null ? void 0 : _c.better;
  return /* @__PURE__ */ a4(Boards, { players, view: views[step], seat, better });
}
function Boards({ players, view: { boards, pieces, rows }, seat, better = "" }) {
  let { board: held, goal } = pieces[seat], square = squareOf(pieces[seat]), doors = pieces.some((piece) => piece.goal === "A7") ? [goal, goal === "A7" ? topDoor(rows) : "A7"] : [goal], on = (index) => pieces.flatMap(
    (piece, place) => piece.board === index ? [{ ...piece, place, creature: players.creature(place) }] : []
  ).sort((one, other) => +(one.place === seat) - +(other.place === seat)), shown2 = (index) => ({
    board: boards[index],
    index,
    rows,
    doors,
    lit: square,
    pieces: on(index)
  }), [, betterVerb, betterValue] = better.split(" "), label = t2("review.enigma.board", {
    name: players.name(seat),
    square,
    board: boardName(boards, held)
  });
  return /* @__PURE__ */ a4("div", { class: "review-boards", "data-boards": boards.length, children: [
    /* @__PURE__ */ a4("div", { class: "review-board", children: /* @__PURE__ */ a4(
      Board,
      {
        ...shown2(held),
        labels: !0,
        label,
        landings: betterVerb === "move" ? [betterValue] : []
      },
      held
    ) }),
    /* @__PURE__ */ a4("div", { class: "review-board-set", "aria-hidden": "true", children: boards.map((_5, index) => /* @__PURE__ */ a4(
      "figure",
      {
        "data-held": index === held || void 0,
        "data-better": betterVerb === "swap" && Number(betterValue) === index || void 0,
        children: [
          /* @__PURE__ */ a4("div", { children: /* @__PURE__ */ a4(
            Board,
            {
              ...shown2(index),
              ghost: index === held ? void 0 : CREATURE_COLOURS[players.creature(seat)]
            }
          ) }),
          /* @__PURE__ */ a4("figcaption", { children: boardName(boards, index) })
        ]
      },
      index
    )) })
  ] });
}

// client/src/games/enigma/review/party/captions.ts
function caption(review, { seat, verb }) {
  return verb === "resign" ? { text: t2("review.resigns", { name: review.players.name(seat) }) } : verb === "time" ? { text: t2("review.enigma.party.time") } : { text: ofEveryone(review, verb), remark: ofFollowed(review, verb) };
}
function ofEveryone({ views, step }, verb) {
  let { round, pieces, parts } = views[step];
  if (verb === "riddle") {
    let right = parts.filter((part) => part.right).length;
    return t2("review.enigma.party.riddle", { round, right, players: parts.length });
  }
  if (verb === "move")
    return t2("review.enigma.party.moves", {
      round,
      out: pieces.filter((piece) => piece.out_in === round).length
    });
  let before = views[step - 1].pieces, swaps = pieces.filter(({ board }, seat) => parts[seat].right && board !== before[seat].board).length;
  return t2("review.enigma.party.swaps", { round, swaps });
}
function ofFollowed({ players, views, step, followed }, verb) {
  let seat = followed.value, name = players.name(seat), { boards, pieces, parts } = views[step];
  if (seat >= pieces.length) return t2("review.party.not-joined", { name });
  let { right, clued, victim, robber, roll: face } = parts[seat];
  if (verb === "riddle")
    return right && clued ? t2("review.enigma.party.right-with-clue", { name }) : right ? t2("review.enigma.right", { name }) : t2("review.enigma.wrong", { name });
  let [before, { square, board: held }] = [views[step - 1].pieces[seat], pieces[seat]];
  if (before.square === "out") return t2("review.enigma.party.is-out", { name });
  if (verb === "swap") {
    let board = boardName(boards, held);
    return robber !== null ? t2("review.enigma.party.robbed", { name, board, robber: players.name(robber) }) : victim !== null ? t2("review.enigma.party.robs", { name, board, victim: players.name(victim) }) : held === before.board ? t2("review.enigma.keep", { name }) : t2("review.enigma.party.takes", { name, board });
  }
  return square === "out" ? t2("review.enigma.out", { name }) : face ? square === before.square ? t2("review.enigma.party.stays", { name, face }) : t2("review.enigma.party.moved", { name, face, square }) : right && clued ? t2("review.enigma.party.rests", { name }) : "";
}

// client/src/games/enigma/review/party/review.tsx
var enigmaPartyReview = {
  Picture: Picture2,
  Commentary,
  caption,
  course,
  dieSides: 6,
  eventMs: ({ verb }) => verb === "riddle" ? 1400 : 2e3
}, rowsToGo = ({ square, goal }) => square === "out" ? 0 : rowsBetween(square, goal) + 1;
function Picture2({ review }) {
  let { players, views, step, followed } = review, seat = followed.value < views[step].pieces.length ? followed.value : 0;
  return /* @__PURE__ */ a4(Following, { review, children: /* @__PURE__ */ a4(Boards, { players, view: views[step], seat }) });
}
function Commentary({ review }) {
  let { events, views } = review, { pieces } = views[events.length], swaps = views.filter((_5, step) => {
    var _a4;
    return ((_a4 = events[step - 1]) == null ? void 0 : _a4.verb) === "swap";
  }), timesRobbed = (seat) => swaps.filter(({ parts }) => {
    var _a4;
    return typeof ((_a4 = parts[seat]) == null ? void 0 : _a4.robber) == "number";
  }).length;
  return /* @__PURE__ */ a4(
    Standings,
    {
      review,
      columns: [
        [t2("review.enigma.party.rows"), pieces.map(rowsToGo)],
        [t2("review.enigma.party.solved"), pieces.map(({ solved }) => solved)],
        [t2("review.enigma.party.times-robbed"), pieces.map((_5, seat) => timesRobbed(seat))]
      ]
    }
  );
}
function course(review) {
  let { players, views } = review, worst = views[0].rows, values = views.map(
    ({ pieces }) => players.lineup.map((_5, seat) => pieces[seat] ? rowsToGo(pieces[seat]) : worst)
  );
  return { title: t2("review.enigma.party.chart"), values, marks: [], best: 0, worst, label: number, leaders: leadersOf(review) };
}

// client/src/games/enigma/review/account.tsx
function Account({ review, commentary }) {
  var _a4;
  let { players, views, step } = review, { measure, solve, with_clue: withClue } = commentary, [seat, setSeat] = s2(((_a4 = views[step].outcome) == null ? void 0 : _a4.winners[0]) ?? 0), group = j2();
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("h3", { children: t2("review.enigma.account") }),
    /* @__PURE__ */ a4("div", { class: "account-seats", role: "radiogroup", "aria-label": t2("review.enigma.whose"), children: players.lineup.map(({ name, creature }, place) => /* @__PURE__ */ a4("label", { children: [
      /* @__PURE__ */ a4("input", { type: "radio", name: group, checked: place === seat, onChange: () => setSeat(place) }),
      /* @__PURE__ */ a4("span", { children: [
        /* @__PURE__ */ a4(Creature, { name: creature }),
        /* @__PURE__ */ a4("b", { class: players.lineup.length > 2 ? "unseen" : "one-line", children: name })
      ] })
    ] }, place)) }),
    /* @__PURE__ */ a4("table", { class: "account", children: [
      /* @__PURE__ */ a4("caption", { children: t2(`review.enigma.account-${measure}`, { name: players.name(seat) }) }),
      /* @__PURE__ */ a4(Rows, { ledger: ledgerOf(commentary, seat), byChance: measure === "chance" })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: withClue ? t2("review.enigma.assuming-clues", { solve, withClue }) : t2("review.enigma.assuming", { solve }) })
  ] });
}
function Rows({ ledger: { start: start2, parts, end }, byChance }) {
  let totals = [start2];
  for (let { amount } of parts) totals.push(totals[totals.length - 1] + amount);
  let [least, most] = [Math.min(0, ...totals), Math.max(1, ...totals)], row = (name, from, to, kind) => /* @__PURE__ */ a4("tr", { class: kind, children: [
    /* @__PURE__ */ a4("th", { scope: "row", children: name }),
    /* @__PURE__ */ a4("td", { class: "account-bar", children: /* @__PURE__ */ a4(
      "i",
      {
        style: {
          marginInlineStart: `${100 * (Math.min(from, to) - least) / (most - least)}%`,
          width: `${100 * Math.abs(to - from) / (most - least)}%`
        }
      }
    ) }),
    /* @__PURE__ */ a4("td", { children: ((to - from) / (byChance ? 1e3 : 10)).toLocaleString(LANGUAGE, {
      style: byChance ? "percent" : "decimal",
      minimumFractionDigits: 1,
      signDisplay: kind === "total" ? "auto" : "exceptZero"
    }) })
  ] }, name);
  return /* @__PURE__ */ a4("tbody", { children: [
    row(t2("review.enigma.part-start"), 0, start2, "total"),
    parts.map(
      ({ cause, amount }, index) => row(
        t2(`review.enigma.part-${cause}`),
        totals[index],
        totals[index + 1],
        amount > 0 === byChance ? "good" : "bad"
      )
    ),
    row(t2("review.enigma.part-end"), 0, end, "total")
  ] });
}

// client/src/games/enigma/review/costliest.tsx
function choiceOf({ views }, event) {
  let [, verb, value = ""] = event.split(" ");
  return verb === "swap" ? { verb, what: boardName(views[0].boards, Number(value)) } : { verb: value === "out" ? "out" : verb, what: value };
}
function Costliest({
  review,
  commentary
}) {
  let { players, goTo: goTo2 } = review, { costliest, measure } = commentary;
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("h3", { children: t2("review.enigma.costliest") }),
    costliest.length === 0 ? /* @__PURE__ */ a4("p", { class: "note", children: t2("review.enigma.flawless") }) : /* @__PURE__ */ a4("ol", { class: "bare-list review-jumps", children: costliest.map(({ event, seat, chosen: chosen2, better, cost }) => /* @__PURE__ */ a4("li", { children: /* @__PURE__ */ a4("button", { type: "button", onClick: () => goTo2(event + 1), children: [
      /* @__PURE__ */ a4(Creature, { name: players.creature(seat) }),
      /* @__PURE__ */ a4("span", { children: [
        /* @__PURE__ */ a4("b", { children: t2("review.enigma.chose", { name: players.name(seat), ...choiceOf(review, chosen2) }) }),
        " ",
        t2("review.enigma.better", choiceOf(review, better))
      ] }),
      " ",
      /* @__PURE__ */ a4("small", { children: t2(`review.enigma.cost-${measure}`, { cost }) })
    ] }) }, event)) })
  ] });
}

// client/src/games/enigma/review/review.tsx
var enigmaReview = {
  Picture,
  Commentary: ({ review }) => {
    let commentary = commentaryOf(review);
    return commentary && /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(Costliest, { review, commentary }),
      /* @__PURE__ */ a4(Account, { review, commentary })
    ] });
  },
  caption: (review, event) => ({ text: told(review, event), remark: remarkOn(review, event) }),
  course: course2,
  dieSides: 6,
  eventMs: ({ verb }) => verb === "swap" || verb === "move" ? 1100 : 700
};
function told({ players, views, step }, { seat, verb, value }) {
  let name = players.name(seat);
  if (verb === "roll") return t2("review.rolled", { name, face: value });
  if (verb === "resign") return t2("review.resigns", { name });
  if (verb === "move" && value === "out") return t2("review.enigma.out", { name });
  if (verb === "move") return t2("review.enigma.move", { name, square: value });
  if (verb !== "swap")
    return t2(`review.enigma.${verb}`, { name });
  let { boards, pieces } = views[step - 1], board = boardName(boards, value), holders = pieces.flatMap((piece, place) => piece.board === value ? [players.name(place)] : []);
  return holders.length > 0 ? t2("review.enigma.swap", { name, board, holders }) : t2("review.enigma.swap-spare", { name, board });
}
function remarkOn(review, { seat }) {
  let commentary = commentaryOf(review);
  if (!commentary) return;
  let mistake = commentary.costliest.find(({ event }) => event + 1 === review.step);
  return mistake ? t2("review.enigma.better", choiceOf(review, mistake.better)) : t2(`review.enigma.figure-${commentary.measure}`, { value: commentary.values[review.step][seat] });
}
function course2(review) {
  let commentary = commentaryOf(review);
  if (!commentary) return null;
  let { measure, values, costliest } = commentary, title = t2(`review.enigma.chart-${measure}`), marks = costliest.map(({ event, seat }) => ({ step: event + 1, seat }));
  if (measure === "chance") return { title, values, marks, best: 1, worst: 0, label: percent };
  let worst = Math.ceil(values.reduce((most, each) => Math.max(most, ...each), 1));
  return { title, values, marks, best: 0, worst, label: number };
}

// client/src/games/minotaur/review/party/captions.ts
function caption2(review, { seat, verb }) {
  return verb === "resign" ? { text: t2("review.resigns", { name: review.players.name(seat) }) } : { text: ofEveryone2(review, verb), remark: ofFollowed2(review, verb) };
}
var heatBegins = (players, { heat, designer }) => designer === null ? t2("review.minotaur.party.heat-dealt", { heat }) : t2("review.minotaur.party.heat", { heat, designer: players.name(designer) }), goesOn = (run2, turn) => (run2 == null ? void 0 : run2.stage) === "roll" && run2.turns === turn;
function ofEveryone2({ players, views, step }, verb) {
  let { heat, turn, runs } = views[step];
  if (verb === "heat") return heatBegins(players, views[step]);
  if (verb === "turn")
    return t2("review.minotaur.party.turn", {
      heat,
      turn,
      running: runs.filter((run2) => goesOn(run2, turn)).length
    });
  let finished = runs.filter((run2) => (run2 == null ? void 0 : run2.stage) === "finished").length;
  return t2("review.minotaur.party.scored", { heat, finished, runners: runs.filter(Boolean).length });
}
function ofFollowed2({ players, views, step, followed }, verb) {
  var _a4;
  let seat = followed.value, name = players.name(seat), [before, { turn, runs, points }] = [views[step - 1], views[step]];
  if (seat >= runs.length) return t2("review.party.not-joined", { name });
  if (verb === "points")
    return t2("review.minotaur.party.scores", { name, points: points[seat] - before.points[seat] });
  let run2 = runs[seat];
  if (verb === "heat") return "";
  if (!run2) return t2("review.minotaur.party.designer", { name });
  let { stage, turns, thread, knockbacks } = run2;
  if (stage === "finished") return t2("review.minotaur.party.found", { name, turns });
  if (stage === "knocked-out" || stage === "out-of-turns") return t2(`review.minotaur.${stage}`, { name });
  if (turns < turn) return t2("review.minotaur.party.no-further", { name });
  let square = thread[thread.length - 1];
  return knockbacks > (((_a4 = before.runs[seat]) == null ? void 0 : _a4.knockbacks) ?? 0) ? t2("review.minotaur.party.knocked-back", { name, square }) : t2("review.minotaur.party.on", { name, square });
}

// client/src/games/minotaur/ways.ts
var squareOf2 = (map) => map.thread[map.thread.length - 1];

// client/src/games/minotaur/review/picture.tsx
var MOST_UNRINGED = 16, distancesOf = (review) => review.commentary.distances;
function Picture3({ review }) {
  let { players, events, views, step } = review, [large, setLarge] = s2(null), alone = players.lineup.length === 1;
  return /* @__PURE__ */ a4("div", { class: "review-mazes", "data-large": alone ? "alone" : large ?? void 0, children: players.lineup.map(({ name, creature }, seat) => {
    var _a4;
    let { turns, knockbacks } = views[step].maps[seat];
    return /* @__PURE__ */ a4("div", { class: "review-maze", "data-acting": seat === ((_a4 = events[step - 1]) == null ? void 0 : _a4.seat) || void 0, children: [
      /* @__PURE__ */ a4("div", { class: "review-maze-sheet", children: /* @__PURE__ */ a4(Maze, { review, seat }) }),
      /* @__PURE__ */ a4("p", { children: [
        /* @__PURE__ */ a4(Creature, { name: creature }),
        /* @__PURE__ */ a4("b", { class: "one-line", children: name }),
        " ",
        /* @__PURE__ */ a4("span", { children: [
          /* @__PURE__ */ a4("span", { children: t2("review.minotaur.turns", { turns }) }),
          " ",
          /* @__PURE__ */ a4("span", { children: t2("review.minotaur.knockbacks", { knockbacks }) })
        ] })
      ] }),
      !alone && /* @__PURE__ */ a4(
        "button",
        {
          type: "button",
          "aria-label": t2("review.minotaur.enlarge", { name }),
          "aria-pressed": seat === large,
          onClick: () => setLarge(seat === large ? null : seat)
        }
      )
    ] }, seat);
  }) });
}
function Maze({ review, seat }) {
  let { players, views, step } = review, { maps, keys, routes } = views[step], [map, plan] = [maps[seat], keys[seat]], square = squareOf2(map), shade = A2(() => /* @__PURE__ */ a4(Unseen, { plan, seen: Object.keys(map.seen) }), [map.seen]);
  return /* @__PURE__ */ a4(
    MazePicture,
    {
      plan,
      labels: !0,
      label: t2("review.minotaur.maze", {
        name: players.name(seat),
        square,
        steps: distancesOf(review)[step][seat]
      }),
      under: shade,
      threads: [{ squares: routes[seat], class: "shortest" }, { squares: map.thread }],
      pieces: [{ square, creature: players.creature(seat) }],
      passed: map.passed,
      children: /* @__PURE__ */ a4(Ring, { plan, square })
    }
  );
}
function Ring({ plan, square }) {
  if (Math.max(plan.width, plan.height) <= MOST_UNRINGED) return null;
  let [cx, cy] = centre2(square, plan.height);
  return /* @__PURE__ */ a4("circle", { class: "review-ring", cx, cy, r: 1.2 * 10 });
}
var Unseen = ({ plan, seen }) => /* @__PURE__ */ a4("path", { class: "review-unseen", d: edgePath(plan) + squaresPath(seen, plan.height) });

// client/src/games/minotaur/review/party/picture.tsx
var BAND = 5;
function Picture4({ review }) {
  let { players, views, step, followed } = review, { heat, maze, route, runs } = views[step], runners = runs.flatMap(
    (run2, seat) => run2 ? [{ ...run2, seat, creature: players.creature(seat), square: run2.thread[run2.thread.length - 1] }] : []
  ), own = runners.find(({ seat }) => seat === followed.value), others = runners.filter((runner) => runner !== own), threads = others.map(({ thread, creature }, index) => ({
    squares: thread,
    colour: CREATURE_COLOURS[creature],
    class: "another",
    shift: BAND * ((index + 0.5) / others.length - 0.5)
  }));
  return /* @__PURE__ */ a4(Following, { review, children: /* @__PURE__ */ a4(
    MazePicture,
    {
      class: "review-heat",
      plan: maze,
      labels: !0,
      label: t2("review.minotaur.party.maze", { heat }),
      under: own && /* @__PURE__ */ a4(Unseen, { plan: maze, seen: own.seen }),
      threads: [
        ...threads,
        { squares: route, class: "shortest" },
        ...own ? [{ squares: own.thread }] : []
      ],
      pieces: [
        ...others.map(({ square, creature }) => ({ square, creature, class: own && "another" })),
        ...own ? [{ square: own.square, creature: own.creature }] : []
      ],
      passed: own == null ? void 0 : own.passed,
      children: own && /* @__PURE__ */ a4(Ring, { plan: maze, square: own.square })
    },
    heat
  ) });
}

// client/src/games/minotaur/review/party/review.tsx
var minotaurPartyReview = {
  Picture: Picture4,
  Commentary: ({ review }) => /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Heats, { review }),
    /* @__PURE__ */ a4(Results, { review })
  ] }),
  caption: caption2,
  course: course3,
  dieSides: 4,
  eventMs: ({ verb }) => verb === "turn" ? 800 : 2200
};
function Heats({ review: { players, views, goTo: goTo2 } }) {
  let firsts = [...views.keys()].filter((step) => {
    var _a4;
    return views[step].heat !== ((_a4 = views[step - 1]) == null ? void 0 : _a4.heat);
  });
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("h3", { children: t2("review.minotaur.party.heats") }),
    /* @__PURE__ */ a4("ol", { class: "bare-list review-jumps", children: firsts.map((step) => {
      let { designer } = views[step];
      return /* @__PURE__ */ a4("li", { children: /* @__PURE__ */ a4("button", { type: "button", onClick: () => goTo2(step), children: [
        designer === null ? /* @__PURE__ */ a4(Figure, { name: "clew" }) : /* @__PURE__ */ a4(Creature, { name: players.creature(designer) }),
        /* @__PURE__ */ a4("span", { children: /* @__PURE__ */ a4("b", { children: heatBegins(players, views[step]) }) })
      ] }) }, step);
    }) }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("review.minotaur.party.key") })
  ] });
}
function Results({ review }) {
  let { events, views } = review, { points } = views[events.length], lasts = views.filter(({ heat }, step) => {
    var _a4;
    return heat !== ((_a4 = views[step + 1]) == null ? void 0 : _a4.heat);
  }), found2 = (seat) => lasts.filter(({ runs }) => {
    var _a4;
    return ((_a4 = runs[seat]) == null ? void 0 : _a4.stage) === "finished";
  }).length;
  return /* @__PURE__ */ a4(
    Standings,
    {
      review,
      columns: [
        [t2("review.minotaur.party.treasures"), points.map((_5, seat) => found2(seat))],
        [t2("review.minotaur.party.points"), points]
      ]
    }
  );
}
function course3(review) {
  let { players, views } = review, values = views.map(({ points }) => players.lineup.map((_5, seat) => points[seat] ?? 0)), best = Math.max(1, ...values[values.length - 1]);
  return { title: t2("review.minotaur.party.chart"), values, marks: [], best, worst: 0, label: number, leaders: leadersOf(review) };
}

// client/src/games/minotaur/review/runs.tsx
function Runs({ review }) {
  let { players, events, views } = review, { maps } = views[events.length], distances = distancesOf(review), rows = [
    ["turns", maps.map((map) => map.turns)],
    [
      "steps",
      maps.map((_5, place) => events.filter(({ seat, verb }) => seat === place && verb === "step").length)
    ],
    ["shortest", distances[0]],
    ["left", distances[events.length]],
    ["seen", maps.map((map) => Object.keys(map.seen).length)],
    ["knockbacks", maps.map((map) => map.knockbacks)]
  ];
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("table", { class: "review-runs", children: [
      /* @__PURE__ */ a4("thead", { children: /* @__PURE__ */ a4("tr", { children: [
        /* @__PURE__ */ a4("th", { scope: "col", children: /* @__PURE__ */ a4("h3", { children: t2("review.minotaur.runs") }) }),
        players.lineup.map(({ name, creature }) => /* @__PURE__ */ a4("th", { scope: "col", children: [
          /* @__PURE__ */ a4(Creature, { name: creature }),
          /* @__PURE__ */ a4("div", { class: "one-line", children: name })
        ] }, creature))
      ] }) }),
      /* @__PURE__ */ a4("tbody", { children: rows.map(([name, figures]) => /* @__PURE__ */ a4("tr", { children: [
        /* @__PURE__ */ a4("th", { scope: "row", children: t2(`review.minotaur.row-${name}`) }),
        figures.map((figure, seat) => /* @__PURE__ */ a4("td", { children: number(figure) }, seat))
      ] }, name)) })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("review.minotaur.key") })
  ] });
}

// client/src/games/minotaur/review/review.tsx
var minotaurReview = {
  Picture: Picture3,
  Commentary: Runs,
  caption: (review, event) => {
    let { stage } = review.views[review.step].maps[event.seat], ended = stage === "knocked-out" || stage === "out-of-turns", name = review.players.name(event.seat);
    return { text: told2(review, event), remark: ended ? t2(`review.minotaur.${stage}`, { name }) : void 0 };
  },
  course: course4,
  unwon: ({ players }) => players.lineup.length === 1 ? t2("review.minotaur.no-treasure", { name: players.name(0) }) : "",
  dieSides: 4,
  eventMs: ({ verb }) => verb === "step" ? 260 : verb === "roll" ? 550 : 1200
};
function told2({ players, views, step }, { seat, verb, value }) {
  let name = players.name(seat), [before, map] = [views[step - 1].maps[seat], views[step].maps[seat]], square = squareOf2(map), face = value;
  return verb === "roll" ? t2("review.rolled", { name, face }) : verb === "resign" ? t2("review.resigns", { name }) : verb === "fight" ? map.knockbacks > before.knockbacks ? t2("review.minotaur.knocked-back", { name, face, square }) : t2("review.minotaur.gets-by", { name, face }) : map.stage === "finished" ? t2("review.minotaur.treasure", { name, square }) : map.stage === "fight" ? t2("review.minotaur.meets", { name, square }) : t2("review.minotaur.step", { name, direction: value, square });
}
function course4(review) {
  let values = distancesOf(review), marks = review.events.flatMap(
    ({ seat, verb }, index) => verb === "fight" ? [{ step: index + 1, seat }] : []
  ), worst = values.reduce((most, each) => Math.max(most, ...each), 1);
  return { title: t2("review.minotaur.chart"), values, marks, best: 0, worst, label: number };
}

// client/src/pages/review/playback.ts
var FIRST_MS = 300;
function usePlayback(events, eventMs) {
  let [{ step, playing }, set] = s2({ step: 0, playing: !1 }), last = events.length, within2 = (step2) => Math.max(0, Math.min(last, step2)), goTo2 = F2((step2) => set({ step: within2(step2), playing: !1 }), []), moveBy = (steps) => set(({ step: step2 }) => ({ step: within2(step2 + steps), playing: !1 })), playOrPause = () => set({ step: step === last ? 0 : step, playing: !playing && last > 0 });
  return y2(() => {
    if (!playing) return;
    let timer2 = setTimeout(() => set((now) => now.playing ? { step: within2(now.step + 1), playing: now.step + 1 < last } : now), step ? eventMs(events[step - 1]) : FIRST_MS);
    return () => clearTimeout(timer2);
  }, [step, playing]), d2(() => listen(["keydown"], (key3) => {
    let steps = { ArrowLeft: -1, ArrowRight: 1 }[key3.key];
    steps && isShortcut(key3) && moveBy(steps);
  }), []), { step, playing, goTo: goTo2, moveBy, playOrPause };
}

// client/src/pages/review/rolls.tsx
function Rolls({ record, sides }) {
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "note", children: t2("review.fair", { mean: (sides + 1) / 2 }) }),
    record.players.lineup.map(({ name, creature }, seat) => {
      let rolls = record.rolls[seat], mean = rolls.reduce((sum, face) => sum + face, 0) / (rolls.length || 1);
      return /* @__PURE__ */ a4("div", { class: "rolls", children: [
        /* @__PURE__ */ a4("h3", { children: [
          /* @__PURE__ */ a4(Creature, { name: creature }),
          /* @__PURE__ */ a4("span", { class: "one-line", children: name })
        ] }),
        /* @__PURE__ */ a4("p", { class: "note", children: t2("review.rolls", { rolls: rolls.length, mean }) }),
        rolls.length > 0 && /* @__PURE__ */ a4(Counts, { rolls, sides }),
        /* @__PURE__ */ a4(Faces, { title: t2("review.in-order"), faces: rolls }),
        /* @__PURE__ */ a4(Faces, { title: t2("review.fights"), faces: record.fights[seat] })
      ] }, seat);
    })
  ] });
}
function Counts({ rolls, sides }) {
  let counts = Array.from(
    { length: sides },
    (_5, index) => rolls.filter((face) => face === index + 1).length
  );
  return /* @__PURE__ */ a4("div", { class: "roll-counts", children: counts.map((count, index) => /* @__PURE__ */ a4("div", { role: "img", "aria-label": t2("review.face-count", { face: index + 1, count }), children: [
    number(count),
    /* @__PURE__ */ a4("i", { style: { height: `${2.5 * count / Math.max(...counts)}rem` } }),
    /* @__PURE__ */ a4(Die, { sides, face: index + 1 })
  ] }, index)) });
}
var Faces = ({ title, faces }) => faces.length > 0 ? /* @__PURE__ */ a4("p", { class: "roll-faces", children: [
  /* @__PURE__ */ a4("b", { children: title }),
  " ",
  /* @__PURE__ */ a4("span", { children: faces.map((face) => number(face)).join(" ") })
] }) : null;

// client/src/pages/review/timeline.tsx
var MOST_POINTS = 600;
function Timeline({ review, course: course5 }) {
  var _a4;
  let { step, events, players, goTo: goTo2 } = review, last = events.length, position = t2("review.position", { step, steps: last }), lines2 = A2(() => course5 && /* @__PURE__ */ a4(Lines2, { course: course5, review }), [course5]), drag = (pointer) => {
    let plot = pointer.currentTarget;
    if (pointer.type === "pointerdown" && plot.setPointerCapture(pointer.pointerId), !plot.hasPointerCapture(pointer.pointerId)) return;
    let { left, width } = plot.getBoundingClientRect();
    goTo2(Math.round((pointer.clientX - left) / width * last));
  }, inFront = course5 != null && course5.leaders ? review.followed.value : (_a4 = events[step - 1]) == null ? void 0 : _a4.seat;
  return /* @__PURE__ */ a4("div", { class: "timeline", children: [
    /* @__PURE__ */ a4("p", { class: "timeline-head", children: [
      /* @__PURE__ */ a4("span", { class: "one-line", children: course5 == null ? void 0 : course5.title }),
      " ",
      /* @__PURE__ */ a4("span", { children: position })
    ] }),
    /* @__PURE__ */ a4("div", { class: "timeline-plot", onPointerDown: drag, onPointerMove: drag, children: [
      /* @__PURE__ */ a4(
        "input",
        {
          type: "range",
          max: last,
          value: step,
          "aria-label": t2("review.step"),
          "aria-valuetext": position,
          onInput: (event) => goTo2(Number(event.currentTarget.value))
        }
      ),
      lines2,
      /* @__PURE__ */ a4("div", { class: "timeline-cursor", style: { transform: `translateX(${100 * step / (last || 1)}%)` }, children: course5 && seatsOn(course5, review).map((seat) => /* @__PURE__ */ a4(
        "span",
        {
          style: {
            transform: `translateY(${depth(course5, step, seat)}%)`,
            zIndex: +(seat === inFront)
          },
          children: /* @__PURE__ */ a4(Creature, { name: players.creature(seat) })
        },
        seat
      )) })
    ] })
  ] });
}
var seatsOn = ({ leaders }, { players, followed }) => leaders ? [...leaders.filter((seat) => seat !== followed.value), followed.value] : [...players.lineup.keys()], depth = ({ values, best, worst }, step, seat) => Math.round(1e3 * (values[step][seat] - best) / (worst - best)) / 10;
function Lines2({ course: course5, review }) {
  let { players, events, followed } = review, last = events.length, every = Math.ceil((last || 1) / MOST_POINTS), steps = [...course5.values.keys()].filter((step) => step % every === 0 || step === last), point = (step, seat) => `${(100 * step / (last || 1)).toFixed(2)} ${depth(course5, step, seat)}`, line = (seat) => `M${steps.map((step) => point(step, seat)).join("L")}`, dots = course5.marks.map(({ step, seat }) => `M${point(step, seat)}h0`).join("");
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "timeline-axis", "aria-hidden": "true", children: [
      /* @__PURE__ */ a4("span", { children: course5.label(course5.best) }),
      /* @__PURE__ */ a4("span", { children: course5.label(course5.worst) })
    ] }),
    /* @__PURE__ */ a4("svg", { class: "timeline-lines", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true", children: [
      /* @__PURE__ */ a4("path", { class: "timeline-rules", d: "M0 0H100M0 50H100M0 100H100" }),
      seatsOn(course5, review).map((seat) => /* @__PURE__ */ a4(
        "path",
        {
          class: "timeline-seat",
          "data-followed": course5.leaders && seat === followed.value,
          style: { "--seat": CREATURE_COLOURS[players.creature(seat)] },
          d: line(seat)
        },
        seat
      )),
      /* @__PURE__ */ a4("path", { class: "timeline-marks", d: dots }),
      /* @__PURE__ */ a4("path", { class: "timeline-marks inner", d: dots })
    ] })
  ] });
}

// client/src/pages/review/replay.tsx
var SCREENS = { enigma: enigmaReview, minotaur: minotaurReview }, PARTY_SCREENS = { enigma: enigmaPartyReview, minotaur: minotaurPartyReview }, MOST_NAMED = 3;
function Replay({ record, onFile }) {
  let screens = (record.party ? PARTY_SCREENS : SCREENS)[record.game], playback = usePlayback(record.events, screens.eventMs), screenHeight = useScreenHeight();
  y2(() => {
    scrollTo(0, 0);
  }, []);
  let review = { ...record, step: playback.step, goTo: playback.goTo }, { course: course5, verdict, remarks } = A2(() => {
    var _a4;
    let goTo2 = (step) => {
      playback.goTo(step);
      let { top } = document.querySelector(".replay-picture").getBoundingClientRect();
      top < 0 && scrollTo({ top: 0, behavior: still() ? "auto" : "smooth" });
    }, whole = { ...record, step: record.events.length, goTo: goTo2 }, verdict2 = verdictOf(whole, screens, record.stopped), [winner] = ((_a4 = record.views[whole.step].outcome) == null ? void 0 : _a4.winners) ?? [], remarks2 = /* @__PURE__ */ a4("div", { class: "replay-remarks stack", children: [
      /* @__PURE__ */ a4("h2", { class: "replay-verdict", children: [
        winner === void 0 ? /* @__PURE__ */ a4(Icon, { name: "flag" }) : /* @__PURE__ */ a4(Creature, { name: record.players.creature(winner) }),
        /* @__PURE__ */ a4("span", { children: verdict2 })
      ] }),
      record.excuse && /* @__PURE__ */ a4("p", { class: "panel", children: record.excuse }),
      /* @__PURE__ */ a4(screens.Commentary, { review: whole }),
      /* @__PURE__ */ a4("div", { class: "panel replay-rolls", children: /* @__PURE__ */ a4(Fold, { title: t2("review.dice"), children: /* @__PURE__ */ a4(Rolls, { record, sides: screens.dieSides }) }) }),
      /* @__PURE__ */ a4("div", { class: "row even", children: [
        /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => saveFile(record.file, `clew-${record.game}.json`), children: t2("review.download") }),
        /* @__PURE__ */ a4(FilePicker, { label: t2("review.open"), onPick: onFile })
      ] })
    ] });
    return { course: screens.course(whole), verdict: verdict2, remarks: remarks2 };
  }, []);
  return /* @__PURE__ */ a4("main", { class: "replay", style: { "--screen": `${screenHeight}px` }, tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "replay-stage", children: [
      /* @__PURE__ */ a4("div", { class: "replay-picture", children: /* @__PURE__ */ a4(screens.Picture, { review }) }),
      /* @__PURE__ */ a4("section", { class: "replay-controls", "aria-label": t2("review.controls"), children: [
        /* @__PURE__ */ a4(Caption, { review, screens, verdict, playing: playback.playing }),
        /* @__PURE__ */ a4(Timeline, { review, course: course5 }),
        /* @__PURE__ */ a4(Buttons, { ...playback, last: record.events.length })
      ] })
    ] }),
    remarks
  ] });
}
function useScreenHeight() {
  let [height, setHeight] = s2(document.documentElement.clientHeight);
  return y2(() => listen(["resize"], () => setHeight(document.documentElement.clientHeight)), []), height;
}
function verdictOf(review, screens, stopped) {
  var _a4;
  let { outcome } = review.views[review.step];
  if (!outcome) return stopped ? t2("review.stopped") : t2("review.unfinished");
  let [winner] = outcome.winners;
  if (winner === void 0) return ((_a4 = screens.unwon) == null ? void 0 : _a4.call(screens, review)) || t2("review.draw");
  if (outcome.winners.length > MOST_NAMED) return t2("review.many-win", { count: outcome.winners.length });
  if (outcome.winners.length > 1)
    return t2("review.share-win", { names: outcome.winners.map(review.players.name) });
  let name = review.players.name(winner);
  return outcome.reason === "resigned" ? t2("review.wins-resigned", { name, other: review.players.name(1 - winner) }) : t2("review.wins", { name });
}
function Caption({ review, screens, verdict, playing }) {
  let { step, events, players } = review, event = events[step - 1], { text, remark = "" } = event ? screens.caption(review, event) : { text: t2("review.start") }, thrown = event && (event.verb === "roll" || event.verb === "fight"), seat = event && (event.seat < 0 ? review.followed.value : event.seat);
  return /* @__PURE__ */ a4("div", { class: "replay-caption", children: [
    event ? /* @__PURE__ */ a4(Creature, { name: players.creature(seat) }) : /* @__PURE__ */ a4(Figure, { name: "clew" }),
    /* @__PURE__ */ a4("p", { "aria-live": playing ? "off" : "polite", "aria-atomic": "true", children: [
      /* @__PURE__ */ a4("b", { children: text }),
      " ",
      /* @__PURE__ */ a4("span", { children: step === events.length ? verdict : remark })
    ] }),
    thrown && /* @__PURE__ */ a4(Die, { sides: screens.dieSides, face: event.value, throwKey: step })
  ] });
}
var Buttons = ({ playing, goTo: goTo2, moveBy, playOrPause, last }) => /* @__PURE__ */ a4("div", { class: "replay-buttons", children: [
  /* @__PURE__ */ a4(Button, { look: "quiet", icon: "first", label: t2("review.first"), onPress: () => goTo2(0) }),
  /* @__PURE__ */ a4(Button, { icon: "back", label: t2("review.back"), repeats: !0, onPress: () => moveBy(-1) }),
  /* @__PURE__ */ a4(Button, { look: "primary", icon: playing ? "pause" : "play", next: !0, disabled: !last, onPress: playOrPause, children: playing ? t2("review.pause") : t2("review.play") }),
  /* @__PURE__ */ a4(Button, { icon: "forward", label: t2("review.forward"), repeats: !0, onPress: () => moveBy(1) }),
  /* @__PURE__ */ a4(Button, { look: "quiet", icon: "last", label: t2("review.last"), onPress: () => goTo2(last) })
] });

// client/src/pages/review/review-page.tsx
function ReviewPage() {
  let query4 = new URLSearchParams(location.search), code4 = query4.get("table"), [{ record, serial }, setOpened] = s2({ record: null, serial: 0 }), [working, setWorking] = s2(!!code4), [refusal, setRefusal] = s2(null), show = (record2) => setOpened(({ serial: serial2 }) => ({ record: record2, serial: serial2 + 1 })), wait = (opening) => (setWorking(!0), setRefusal(null), opening.then(show, (error) => setRefusal(error instanceof Refusal ? error : new Refusal(t2("ui.went-wrong")))).finally(() => setWorking(!1))), fromFile = async (file) => {
    let opened2 = await openFile2(file, file.name);
    return history.replaceState(null, "", "review"), opened2;
  };
  useTitle(t2("review.page-title")), y2(() => {
    code4 && wait(openFromTable(query4));
  }, []);
  let key3 = query4.get("key"), back = code4 && (refusal == null ? void 0 : refusal.code) !== GONE && /* @__PURE__ */ a4(
    LinkButton,
    {
      look: "quiet",
      icon: "back",
      label: t2("review.back-to-table"),
      href: encodeURIComponent(code4) + (key3 ? `?key=${encodeURIComponent(key3)}` : ""),
      children: t2("review.table")
    }
  );
  if (record)
    return /* @__PURE__ */ a4(Frame, { title: t2("review.title-of", { game: t2(`games.${record.game}.name`) }), tools: back, children: /* @__PURE__ */ a4(Replay, { record, onFile: (file) => fromFile(file).then(show) }, serial) });
  let mayRetry = code4 && (refusal == null ? void 0 : refusal.code) && refusal.code !== GONE;
  return /* @__PURE__ */ a4(Frame, { title: t2("review.title"), tools: back, children: /* @__PURE__ */ a4("main", { class: "narrow stack", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "review-poster card-face", "data-working": working || void 0, children: [
      /* @__PURE__ */ a4(Meander, {}),
      /* @__PURE__ */ a4(Figure, { name: "sphinx" }),
      /* @__PURE__ */ a4(Figure, { name: "clew" }),
      /* @__PURE__ */ a4(Figure, { name: "minotaur" })
    ] }),
    /* @__PURE__ */ a4("div", { class: "panel stack", children: [
      /* @__PURE__ */ a4("h2", { "aria-live": "polite", children: working ? t2("review.working") : t2("review.heading") }),
      refusal && /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: refusal.message }),
      !working && !refusal && /* @__PURE__ */ a4("p", { children: t2("review.invitation") }),
      mayRetry && /* @__PURE__ */ a4(Button, { look: "primary", next: !0, onPress: () => wait(openFromTable(query4)), children: t2("review.retry") }),
      !(working && code4) && /* @__PURE__ */ a4(FilePicker, { label: t2("review.open"), onPick: (file) => wait(fromFile(file)) }),
      !code4 && /* @__PURE__ */ a4("p", { class: "note", children: t2("review.where") })
    ] })
  ] }) });
}

// client/src/tools.tsx
var PAGES = {
  editor: EditorPage,
  boards: BoardsPage,
  challenge: ChallengePage,
  packs: PacksPage,
  review: ReviewPage,
  report: ReportPage,
  me: MePage
}, Page = PAGES[location.pathname.split("/").pop()];
start(() => /* @__PURE__ */ a4(Page, {}));
