package stripe_test

import (
	"net/http"
	"net/url"
	"testing"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

func bindForm(operation, form string) (twins.Arguments, *kit.Error) {
	op := twins.FindOperation(operation)
	tree, refusal := op.Twin.Wire.Decode(op, twins.HTTPRequest{Method: http.MethodPost, Body: []byte(form)})
	return op.Bind(tree, 64), refusal
}

func TestBracketForms(t *testing.T) {
	for form, want := range map[string]string{
		"items[1][price]=b&items%5B0%5D%5Bprice%5D=a&items[0][quantity]=2": `{"items":[{"price":"a","quantity":2},{"price":"b"}]}`,
		"items[][price]=a&items[][quantity]=2&items[][price]=b":            `{"items":[{"price":"a","quantity":2},{"price":"b"}]}`,
		"expand[]=a&expand[]=b&off_session=True":                           `{"expand":["a","b"],"off_session":true}`,
		"metadata[0]=1&metadata[a+b]=c%26d;e&description=":                 `{"description":null,"metadata":{"0":"1","a b":"c\u0026d;e"}}`,
	} {
		if args, refusal := bindForm("stripe_create_subscription", form); refusal != nil || string(args.JSON) != want {
			t.Errorf("%s: got %s (%v), want %s", form, args.JSON, refusal, want)
		}
	}
	for _, form := range []string{"a[b=1", "a]=1", "[a]=1", "a=%zz", "a=%ff", "a=1&a[b]=2", "a[b]=2&a=1", "a[b]c[d]=1"} {
		if _, refusal := bindForm("stripe_create_customer", form); refusal == nil || refusal.Status != 400 {
			t.Errorf("%s: got %v, want a 400", form, refusal)
		}
	}
}

func TestCredentials(t *testing.T) {
	wire := twins.Find("stripe").Wire
	key := wire.Env(twins.Endpoint{Secret: "abc"})["STRIPE_API_KEY"]
	basic := http.Request{Header: http.Header{}}
	basic.SetBasicAuth(key, "")
	for authorization, want := range map[string]string{"Bearer " + key: "abc", basic.Header.Get("Authorization"): "abc", "Bearer abc": "", "": ""} {
		secret, present := wire.Secret(twins.HTTPRequest{Header: http.Header{"Authorization": {authorization}}})
		if secret != want || present != (authorization != "") {
			t.Errorf("%q: got %q, %v", authorization, secret, present)
		}
	}
}

func TestEveryProblemHasStripesStatus(t *testing.T) {
	for kind, status := range map[kit.ProblemKind]int{
		kit.UnknownArgument: 400, kit.MissingArgument: 400, kit.InvalidArgument: 400, kit.Malformed: 400, kit.TooLarge: 413,
		kit.NoCredential: 401, kit.BadCredential: 401, kit.RevokedCredential: 401, kit.RateLimited: 429, kit.ServerError: 500,
		kit.Unavailable: 503, kit.UnknownRoute: 404, kit.Forbidden: 403, kit.KeyReused: 400, kit.KeyInUse: 409,
	} {
		if reply := twins.Find("stripe").Explain(kit.Problem{Kind: kind}).Reply(); reply.Status != status || reply.Error == "" {
			t.Errorf("problem %d: got %d %q, want %d", kind, reply.Status, reply.Error, status)
		}
	}
}

func FuzzForm(f *testing.F) {
	for _, form := range []string{"customer=cus_good&items[0][price]=price_pro", "items[][price]=a&items[][]=b", "a[][][]=%5B&a[0]=", "trial_end=now"} {
		f.Add(form)
	}
	world := newWorld(f)
	f.Fuzz(func(t *testing.T, form string) {
		if args, refusal := bindForm("stripe_create_subscription", form); refusal == nil {
			if _, err := world.Fork().Call(twins.Request{Operation: twins.FindOperation("stripe_create_subscription"), Arguments: args}); err != nil {
				t.Fatal(err)
			}
		}
		if args, _ := bindForm("stripe_create_customer", "name="+url.QueryEscape(form)); form != "" && utf8.ValidString(form) && args.Tree["name"] != form {
			t.Fatalf("%q came through as %q", form, args.Tree["name"])
		}
	})
}

func FuzzSearchQuery(f *testing.F) {
	for _, query := range []string{`email:'a' AND -name~"abc"`, `metadata['k']:null OR created>=-1`, `name:'\'`} {
		f.Add(query)
	}
	world, op := newWorld(f), twins.FindOperation("stripe_search_customers")
	f.Fuzz(func(t *testing.T, query string) {
		reply, err := world.Fork().Call(twins.Request{Operation: op, Arguments: op.Bind(map[string]any{"query": query}, 64)})
		if err != nil || (reply.Status != 200 && reply.Status != 400) {
			t.Fatalf("%d %v", reply.Status, err)
		}
	})
}
