//go:build postgres

package servertest

import (
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
)

// cluster is a PostgreSQL server of the test's own, on a free loopback port in a scratch folder.
type cluster struct {
	dir, port string
	owner     *syscall.Credential
	process   *exec.Cmd
	databases atomic.Int32
}

func newCluster(t testing.TB) *cluster {
	dir, err := os.MkdirTemp("", "twincheck-postgres-")
	must(t, err)
	c := &cluster{dir: dir}
	if os.Getuid() == 0 { // PostgreSQL will not run as root.
		account, err := user.Lookup("postgres")
		must(t, err)
		uid, _ := strconv.Atoi(account.Uid)
		gid, _ := strconv.Atoi(account.Gid)
		must(t, os.Chown(dir, uid, gid))
		c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	if out, err := c.command("initdb", "--no-sync", "--auth=trust", "--username=twincheck", "--encoding=UTF8", "--locale=C", "data").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	_, c.port, _ = net.SplitHostPort(listener.Addr().String())
	listener.Close()
	c.start(t)
	return c
}

func (c *cluster) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir, command.SysProcAttr = c.dir, &syscall.SysProcAttr{Credential: c.owner}
	return command
}

func (c *cluster) url(database string) string {
	return "postgres://twincheck@127.0.0.1:" + c.port + "/" + database + "?sslmode=disable"
}

func (c *cluster) start(t testing.TB) {
	c.process = c.command("postgres", "-D", filepath.Join(c.dir, "data"), "-p", c.port, "-c", "listen_addresses=127.0.0.1", "-c", "unix_socket_directories=")
	must(t, c.process.Start())
	db := openDatabase(t, c.url("postgres"))
	eventually(t, "PostgreSQL is ready", func() bool { return db.Ping() == nil })
	db.Close()
}

// crash is PostgreSQL's immediate shutdown, from which it must recover by its log.
func (c *cluster) crash() {
	_ = c.process.Process.Signal(syscall.SIGQUIT)
	_ = c.process.Wait()
}

func (c *cluster) remove() {
	c.crash()
	os.RemoveAll(c.dir)
}

func (c *cluster) newDatabase(t testing.TB) string {
	name, db := fmt.Sprint("test_", c.databases.Add(1)), openDatabase(t, c.url("postgres"))
	defer db.Close()
	_, err := db.Exec("CREATE DATABASE " + name)
	must(t, err)
	return c.url(name)
}

var (
	shared     *cluster
	sharedOnce sync.Once
)

func newStore(t testing.TB) string {
	if sharedOnce.Do(func() { shared = newCluster(t) }); shared == nil {
		t.Fatal("PostgreSQL did not start")
	}
	return shared.newDatabase(t)
}

func stopStores() {
	if shared != nil {
		shared.remove()
	}
}

func openDatabase(t testing.TB, store string) *sql.DB {
	db, err := sql.Open("pgx", store)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// contents is every value in every table.
func contents(t testing.TB, store string) answer {
	db := openDatabase(t, store)
	defer db.Close()
	var all strings.Builder
	for _, table := range values(t, db, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") {
		all.WriteString(strings.Join(values(t, db, "SELECT * FROM "+table), "\n"))
	}
	return answer{t: t, body: all.String()}
}

func values(t testing.TB, db *sql.DB, query string) (all []string) {
	rows, err := db.Query(query)
	must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(t, err)
	for rows.Next() {
		cells := make([]any, len(columns))
		for i := range cells {
			cells[i] = new(sql.NullString)
		}
		must(t, rows.Scan(cells...))
		for _, cell := range cells {
			all = append(all, cell.(*sql.NullString).String)
		}
	}
	must(t, rows.Err())
	return all
}

func TestLostDatabase(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	t.Cleanup(c.remove)
	checkOutage(t, serve(t, "--store", c.newDatabase(t)), func(*server) { c.crash() }, func(*server) { c.start(t) })
}
